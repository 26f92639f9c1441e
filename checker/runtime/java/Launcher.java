package stress.runtime;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a program as the java command does, and throws where it is not sure what that would do. */
final class Launcher {
  // From JDK 25 on, main may belong to an instance, take no arguments, and be other than public.
  private static final boolean RELAXED = Runtime.version().feature() >= 25;

  private Launcher() {}

  static void callMain(Class<?> type, String[] arguments) throws ReflectiveOperationException {
    Method main = find(type, String[].class);
    if (main == null) main = find(type);
    if (main == null || !canStart(type, main)) throw new NoSuchMethodException("main");
    main.setAccessible(true);
    Object instance = Modifier.isStatic(main.getModifiers()) ? null : construct(type);
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
  }

  // Declared or inherited, or null.
  private static Method find(Class<?> type, Class<?>... parameters) {
    try {
      return type.getMethod("main", parameters);
    } catch (NoSuchMethodException notPublic) {
      try {
        return type.getDeclaredMethod("main", parameters);
      } catch (NoSuchMethodException notHere) {
        return type.getSuperclass() == null ? null : find(type.getSuperclass(), parameters);
      }
    }
  }

  private static boolean canStart(Class<?> type, Method main) {
    int modifiers = main.getModifiers();
    if (main.getReturnType() != void.class || Modifier.isPrivate(modifiers)) return false;
    if (RELAXED) return Modifier.isPublic(modifiers) || main.getDeclaringClass() == type;
    return Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && main.getParameterCount() == 1;
  }

  private static Object construct(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    if (Modifier.isPrivate(constructor.getModifiers())) throw new NoSuchMethodException("a constructor");
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
