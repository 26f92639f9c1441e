package stress.runtime;

import java.io.IOException;
import java.util.Map;

/** Points a class at stand-ins for parts of the JDK. Names have the internal form, java/lang/System. */
final class Rewriter {
  private final Map<String, String> members;
  private final Map<String, String> types;

  /**
   * @param members from a static member, "owner.name:type", to a class with a member of that name and type
   * @param types from a class to its replacement; no JDK member that stays in use may have it in its type
   */
  Rewriter(Map<String, String> members, Map<String, String> types) {
    this.members = members;
    this.types = types;
  }

  void rewrite(ClassFile file) throws IOException {
    for (ClassFile.Constant constant : file.constants()) {
      if (constant.isMember()) {
        String owner = members.get(file.ownerOf(constant) + "." + file.signatureOf(constant));
        if (owner != null) file.setOwner(constant, owner);
      } else if (constant.tag == ClassFile.STRING) {
        String literal = file.textOf(constant);
        if (!rename(literal).equals(literal)) throw new IOException("a literal names a replaced class");
      }
    }
    for (ClassFile.Constant constant : file.constants()) {
      if (constant.tag == ClassFile.TEXT) constant.text = rename(constant.text);
    }
  }

  private String rename(String text) {
    for (Map.Entry<String, String> type : types.entrySet()) {
      if (text.equals(type.getKey())) return type.getValue();
      text = text.replace("L" + type.getKey() + ";", "L" + type.getValue() + ";");
    }
    return text;
  }
}
