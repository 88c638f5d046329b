package sharkfuzz;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Calls a method with the JSON values on standard input, and prints what it returns. */
public final class Call {
    private final String text;
    private int at;

    private Call(String text) {
        this.text = text;
    }

    public static void run(ClassLoader loader) throws Throwable {
        List<String> lines = new ArrayList<>();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            lines.add(line);
        }
        String name = System.getProperty("sharkfuzz.function");
        Method method = find(loader, name, lines.size());
        if (method == null) {
            say("misfit no method " + name + " takes the " + lines.size() + " arguments that the call passes");
            return;
        }
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            String line = lines.get(i);
            try {
                arguments[i] = new Call(line).read(types[i]);
            } catch (IllegalArgumentException | ReflectiveOperationException e) {
                String shown = line.substring(0, Math.min(line.length(), 60));
                say("misfit argument " + (i + 1) + " is " + shown + ", and " + name + " takes " + types[i].getTypeName() + " there");
                return;
            }
        }
        Object result;
        try {
            method.setAccessible(true);
            result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : construct(method.getDeclaringClass()), arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        boolean isVoid = method.getReturnType() == void.class;
        Object answer = isVoid ? arguments[0] : result;
        boolean isNode = (isVoid ? types[0] : method.getReturnType()).getTypeName().endsWith("Node");
        say(answer == null && isNode ? "returned []" : write(new StringBuilder("returned "), answer).toString());
    }

    private static void say(String line) {
        byte[] bytes = ("\036" + line + "\n").getBytes(StandardCharsets.UTF_8);
        System.out.write(bytes, 0, bytes.length);
        System.out.flush();
    }

    /** Prefers a method of Solution, and then a public one, to a helper of the same name. */
    private static Method find(ClassLoader loader, String name, int count) throws ClassNotFoundException {
        Method best = null;
        int bestRank = -1;
        for (String owner : System.getProperty("sharkfuzz.classes").split(",")) {
            for (Method method : Class.forName(owner, false, loader).getDeclaredMethods()) {
                int rank = (owner.endsWith("Solution") ? 2 : 0) + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
                if (method.getName().equals(name) && method.getParameterCount() == count && rank > bestRank) {
                    best = method;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private boolean take(String token) {
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private void expect(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    private Object read(Type type) throws ReflectiveOperationException {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType) {
            return readList(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        expect(type instanceof Class);
        Class<?> c = (Class<?>) type;
        if (c.isArray()) {
            List<Object> items = readList(c.getComponentType());
            Object array = Array.newInstance(c.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return array;
        }
        if (c == String.class) {
            return readString();
        }
        if (c == char.class || c == Character.class) {
            String one = readString();
            expect(one.length() == 1);
            return one.charAt(0);
        }
        return c.getName().endsWith("Node") ? readNodes(c) : readScalar(c);
    }

    private Object readScalar(Class<?> c) {
        int from = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String token = text.substring(from, at);
        if (c == int.class || c == Integer.class) {
            return Integer.valueOf(token);
        }
        if (c == long.class || c == Long.class) {
            return Long.valueOf(token);
        }
        if (c == double.class || c == Double.class) {
            return Double.valueOf(token);
        }
        if (c == float.class || c == Float.class) {
            return Float.valueOf(token);
        }
        expect((c == boolean.class || c == Boolean.class) && (token.equals("true") || token.equals("false")));
        return Boolean.valueOf(token);
    }

    private List<Object> readList(Type item) throws ReflectiveOperationException {
        expect(take("["));
        List<Object> items = new ArrayList<>();
        for (; !take("]"); take(",")) {
            items.add(take("null") ? null : read(item));
        }
        return items;
    }

    private String readString() {
        expect(take("\""));
        StringBuilder string = new StringBuilder();
        while (!take("\"")) {
            if (take("\\" + "u")) {
                string.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                at += 4;
            } else {
                take("\\");
                string.append(text.charAt(at++));
            }
        }
        return string.toString();
    }

    private Object readNodes(Class<?> c) throws ReflectiveOperationException {
        Constructor<?> constructor = c.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        List<Object> nodes = new ArrayList<>();
        for (Object value : readList(int.class)) {
            nodes.add(value == null ? null : constructor.newInstance(value));
        }
        List<Field> links = links(c);
        int next = 1;
        for (Object node : nodes) {
            for (int k = 0; node != null && k < links.size() && next < nodes.size(); k++) {
                links.get(k).set(node, nodes.get(next++));
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static List<Field> links(Class<?> c) throws NoSuchFieldException {
        List<Field> links = new ArrayList<>();
        for (String name : c.getName().endsWith("ListNode") ? new String[] {"next"} : new String[] {"left", "right"}) {
            links.add(field(c, name));
        }
        return links;
    }

    private static Field field(Class<?> c, String name) throws NoSuchFieldException {
        Field field = c.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** Returns the values of a tree level by level, or those of a linked list. */
    private static List<Object> flatten(Object first) throws ReflectiveOperationException {
        List<Field> links = links(first.getClass());
        Field value = field(first.getClass(), "val");
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> nodes = new ArrayList<>(Collections.singleton(first));
        int end = 0;
        for (int i = 0; i < nodes.size(); i++) {
            Object node = nodes.get(i);
            if (node == null) {
                continue;
            }
            if (!seen.add(node)) {
                throw new IllegalStateException("the returned nodes have a cycle");
            }
            for (Field link : links) {
                nodes.add(link.get(node));
            }
            nodes.set(i, value.get(node));
            end = i + 1;
        }
        return nodes.subList(0, end);
    }

    private static StringBuilder write(StringBuilder out, Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return out.append(value);
        }
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(Array.get(value, i));
            }
        } else if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(items::add);
        } else if (value.getClass().getName().endsWith("Node")) {
            items = flatten(value);
        } else {
            return writeString(out, value.toString());
        }
        out.append('[');
        for (int i = 0; i < items.size(); i++) {
            write(out.append(i > 0 ? "," : ""), items.get(i));
        }
        return out.append(']');
    }

    private static StringBuilder writeString(StringBuilder out, String string) {
        out.append('"');
        for (char c : string.toCharArray()) {
            if (c < ' ') {
                out.append(String.format("\\" + "u%04x", (int) c));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.append('"');
    }
}

/** Stands among the user's classes, so that a warm run's fresh class loader is its own. */
final class Caller {
    private Caller() {}

    public static void main(String[] arguments) throws Throwable {
        Call.run(Caller.class.getClassLoader());
    }
}
