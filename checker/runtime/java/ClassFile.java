package stress.runtime;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A class whose constant pool can be edited. Entries keep their places, so the code needs no change. */
final class ClassFile {
  static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8;
  static final int FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11;

  // For each tag, how many 16-bit words follow it. A method handle (15) has one byte more.
  private static final int[] WORDS = {0, 0, 0, 2, 2, 4, 4, 1, 1, 2, 2, 2, 2, 0, 0, 1, 1, 2, 2, 1, 1};
  private static final int METHOD_HANDLE = 15;
  private static final int NEW = 0xbb, DUP = 0x59;

  static final class Constant {
    final int tag;
    final ByteBuffer body;
    String text;

    Constant(int tag, byte[] body, String text) {
      this.tag = tag;
      this.body = ByteBuffer.wrap(body);
      this.text = text;
    }

    boolean isMember() {
      return tag == FIELD || tag == METHOD || tag == INTERFACE_METHOD;
    }
  }

  // Fills the places that the format leaves unused.
  private static final Constant GAP = new Constant(0, new byte[0], null);

  private final long header;
  private final List<Constant> pool = new ArrayList<>(List.of(GAP));
  private final byte[] rest;

  ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    header = in.readLong();
    for (int count = in.readUnsignedShort(); pool.size() < count; ) {
      int tag = in.readUnsignedByte();
      if (tag >= WORDS.length) throw new IOException("unknown kind of constant");
      byte[] body = in.readNBytes(2 * WORDS[tag] + (tag == METHOD_HANDLE ? 1 : 0));
      pool.add(new Constant(tag, body, tag == TEXT ? in.readUTF() : null));
      if (tag == LONG || tag == DOUBLE) pool.add(GAP);
    }
    rest = in.readAllBytes();
  }

  List<Constant> constants() {
    return List.copyOf(pool);
  }

  /** The text of a class or a string constant. */
  String textOf(Constant constant) {
    return follow(constant, 0).text;
  }

  String superclass() {
    return textOf(pool.get(ByteBuffer.wrap(rest).getChar(4)));
  }

  String ownerOf(Constant member) {
    return textOf(follow(member, 0));
  }

  /** A member's name and type, as in "exit:(I)V". */
  String signatureOf(Constant member) {
    Constant pair = follow(member, 1);
    return follow(pair, 0).text + ":" + follow(pair, 1).text;
  }

  void setOwner(Constant member, String owner) {
    member.body.putChar(0, addClass(owner));
  }

  /** Makes every `new type(...)` construct a subclass that has the same constructors. */
  void constructInstead(String type, String subclass) {
    ByteBuffer code = ByteBuffer.wrap(rest);
    for (Constant constant : constants()) {
      if (constant.tag != METHOD || !ownerOf(constant).equals(type)) continue;
      if (!signatureOf(constant).startsWith("<init>:")) continue;
      int creation = NEW << 24 | constant.body.getChar(0) << 8 | DUP; // javac always emits the two together
      setOwner(constant, subclass);
      for (int at = 0; at + Integer.BYTES <= rest.length; at++) {
        if (code.getInt(at) == creation) code.putChar(at + 1, constant.body.getChar(0));
      }
    }
  }

  byte[] toBytes() throws IOException {
    if (pool.size() > Character.MAX_VALUE) throw new IOException("too many constants");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(header);
    out.writeShort(pool.size());
    for (Constant constant : pool) {
      if (constant == GAP) continue;
      out.writeByte(constant.tag);
      out.write(constant.body.array());
      if (constant.tag == TEXT) out.writeUTF(constant.text);
    }
    out.write(rest);
    return bytes.toByteArray();
  }

  private Constant follow(Constant from, int word) {
    return pool.get(from.body.getChar(2 * word));
  }

  private char addClass(String name) {
    char text = add(new Constant(TEXT, new byte[0], name));
    return add(new Constant(CLASS, ByteBuffer.allocate(2).putChar(text).array(), null));
  }

  private char add(Constant constant) {
    pool.add(constant);
    return (char) (pool.size() - 1);
  }
}
