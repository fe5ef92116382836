package mazestep;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/** What the calls that are inserted into a program do. The messages are those of runners/messages.py. Java 8. */
public final class Probe {
    static final int CALL = 0, RETURN = 1, UNWIND = 2, SET = 3, TEST = 4, STORE = 5, ADD = 6, TAKE = 7, FILL = 8, PRINT = 9, TABLE = 10;
    static final String ELIDED = "\"\\u2026\"";
    static final int MOST_FIELDS = 6, MOST_ITEMS = 5000, MOST_CELLS = 1100000;

    /** A limit is reached, or System.exit is called. If the program catches it, its next call or turn throws it again. */
    static final class Stop extends Error {}

    static final class Place {
        int line;
        String name, field, old;
        Object row;
        int last = -1;
        StringBuilder indices = new StringBuilder();
    }

    static PrintStream replies;
    static String input, stopped, recursion;
    static String[][] literal;
    static long work, mostWork, room;
    static int depth, peak, mostDepth, outermost, lastLine, stoppedAt, site;
    static boolean observing;
    static Object key;
    static Map<Object, String> tables;
    static final StringBuilder batch = new StringBuilder();
    static final ArrayDeque<Place> places = new ArrayDeque<>();
    static final Map<String, Object> containers = new HashMap<>(); // the latest under each name
    static final Map<Class<?>, List<Field>> fields = new HashMap<>();

    static void begin(long workAllowed, int depthAllowed, long observations) {
        mostWork = workAllowed;
        mostDepth = depthAllowed;
        room = observations;
        observing = observations > 0;
        work = depth = peak = outermost = lastLine = stoppedAt = site = 0;
        stopped = null;
        recursion = "null";
        tables = new IdentityHashMap<>();
        places.clear();
        containers.clear();
        fields.clear();
    }

    static synchronized void emit(int kind, int line, String name, String value, String detail) {
        if (!observing) return;
        lastLine = line;
        batch.append(batch.length() == 0 ? "[[" : ",[").append(kind).append(',').append(line).append(',');
        batch.append(quoted(name)).append(',').append(value).append(',').append(detail).append(']');
        if (batch.length() > 100000) flush();
        if (--room == 0) stop("steps", line);
    }

    static synchronized void flush() {
        if (batch.length() > 0) replies.println(batch.append(']'));
        batch.setLength(0);
    }

    static void stop(String why, int line) {
        if (stopped == null) {
            stopped = why;
            stoppedAt = line;
        }
        mostWork = 0;
        observing = false;
        throw new Stop();
    }

    public static void exit(int status) { stop("", 0); }

    public static void turn(int line) { if (++work > mostWork) stop("work", line); }

    public static int call(int line, String name, boolean recursive, String names, Object[] arguments) {
        turn(line);
        if (++depth > peak && (peak = depth) > mostDepth) stop("overflow", site > 0 ? site : line);
        if (recursive && outermost == 0) outermost = depth;
        if (observing) {
            noteTables(names, arguments);
            if (recursive) reportTables(line);
            emit(CALL, line, name, each(arguments), "[" + quoted(names) + "," + (site > 0 ? site : lastLine) + "]");
            site = 0;
            for (int at = 0; at < arguments.length; at++)
                if (arguments[at] instanceof Queue || arguments[at] instanceof List) follow(line, names.split(",")[at], (Collection<?>) arguments[at]);
        }
        return depth;
    }

    /** A queue that was filled under one name may be passed to a method that calls it by another. */
    static void follow(int line, String name, Collection<?> passed) {
        boolean renamed = containers.get(name) != passed && containers.values().stream().anyMatch(known -> known == passed);
        if (!renamed || passed.getClass().getClassLoader() != null || passed.size() > MOST_ITEMS) return;
        containers.put(name, passed);
        emit(FILL, line, name, each(passed.toArray()), sort(passed));
    }

    /** Called at a return and again in the method's finally; only the first counts. */
    public static void leave(int line, int own, Object value) {
        if (depth < own) return;
        depth = own - 1;
        if (own == outermost) {
            recursion = plain(value, 0);
            outermost = -1;
        }
        if (observing) emit(RETURN, line, "", plain(value, 0), "null");
    }

    public static void unwind(int own) {
        if (depth < own) return;
        depth = own - 1;
        emit(UNWIND, lastLine, "", "null", "null");
    }

    public static void test(int line, boolean holds) { if (observing) emit(TEST, line, "", "" + holds, "null"); }

    public static void set(int line, String names, Object[] values, boolean lasting) {
        if (!observing) return;
        noteTables(names, values);
        emit(SET, line, names, each(values), "" + lasting);
    }

    public static <T> T table(int line, String name, String field, T table) {
        if (observing) {
            noteTables(name, new Object[] {table});
            Place place = new Place();
            place.line = line;
            place.name = field.isEmpty() ? name : name + "." + field;
            place.field = field;
            place.row = table;
            places.push(place);
        }
        return table;
    }

    public static int index(int index) {
        Place place = places.peek();
        if (observing && place != null) {
            if (place.indices.length() > 0) place.row = element(place.row, place.last);
            place.indices.append(place.indices.length() > 0 ? "," : "").append(place.last = index);
            place.old = read(place);
        }
        return index;
    }

    static Object element(Object row, int index) {
        return row != null && row.getClass().isArray() && index >= 0 && index < Array.getLength(row) ? Array.get(row, index) : null;
    }

    static String read(Place place) {
        Object value = element(place.row, place.last);
        if (value != null && !place.field.isEmpty())
            for (Field field : fieldsOf(value.getClass())) if (field.getName().equals(place.field)) return plain(get(field, value), 1);
        return plain(value, 0);
    }

    static void stored() {
        Place place = places.poll();
        if (observing && place != null) emit(STORE, place.line, place.name, read(place), "[[" + place.indices + "]," + place.old + "]");
    }

    // An overload for each primitive keeps the expression's type as it was.
    public static <T> T stored(T value) { stored(); return value; }
    public static boolean stored(boolean value) { stored(); return value; }
    public static byte stored(byte value) { stored(); return value; }
    public static short stored(short value) { stored(); return value; }
    public static char stored(char value) { stored(); return value; }
    public static int stored(int value) { stored(); return value; }
    public static long stored(long value) { stored(); return value; }
    public static float stored(float value) { stored(); return value; }
    public static double stored(double value) { stored(); return value; }

    public static <T> T from(int line, T argument) { site = line; return argument; }
    public static boolean from(int line, boolean argument) { site = line; return argument; }
    public static byte from(int line, byte argument) { site = line; return argument; }
    public static short from(int line, short argument) { site = line; return argument; }
    public static char from(int line, char argument) { site = line; return argument; }
    public static int from(int line, int argument) { site = line; return argument; }
    public static long from(int line, long argument) { site = line; return argument; }
    public static float from(int line, float argument) { site = line; return argument; }
    public static double from(int line, double argument) { site = line; return argument; }

    static String sort(Object holder) {
        return holder instanceof PriorityQueue ? "\"heap\"" : holder instanceof Set ? "\"set\"" : "\"list\"";
    }

    public static <T> T add(int line, String name, Object holder, T item) {
        if (observing) {
            containers.put(name, holder);
            emit(ADD, line, name, plain(item, 0), sort(holder));
        }
        return item;
    }

    public static <T> T take(int line, String name, Object holder, T item) {
        if (observing) {
            reportTables(line);
            emit(TAKE, line, name, plain(item, 0), sort(holder));
        }
        return item;
    }

    public static <T> T key(T given) {
        key = given;
        return given;
    }

    public static <T> T put(int line, String name, Map<?, ?> holder, T value) {
        if (observing) emit(STORE, line, name, plain(value, 0), "[[" + plain(key, 1) + "]," + plain(holder.get(key), 0) + "]");
        return value;
    }

    /** The grid that is written in the source, filled with the one that is to stand in its place. */
    public static <T> T literal(int line, T grid) {
        if (literal != null)
            for (int row = 0; row < Math.min(literal.length, Array.getLength(grid)); row++)
                Array.set(grid, row, Loop.converted(literal[row], grid.getClass().getComponentType()));
        if (observing) emit(TABLE, line, "", rows(grid), "true");
        return grid;
    }

    /** Whichever file the program reads its input from, it gets this attempt's. */
    public static String inputFile(Object wanted) {
        try {
            return Files.write(Paths.get("input.txt"), input.getBytes(StandardCharsets.UTF_8)).toString();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void noteTables(String names, Object[] values) {
        for (int at = 0; tables != null && at < values.length; at++)
            if (values[at] instanceof Object[] && !tables.containsKey(values[at])) tables.put(values[at], names.split(",")[at]);
    }

    /** Once, as the search begins. */
    static void reportTables(int line) {
        Map<Object, String> known = tables;
        tables = null;
        if (known == null) return;
        for (Map.Entry<Object, String> table : known.entrySet()) {
            Object[] rows = (Object[]) table.getKey();
            boolean grid = rows.length > 1 && rows[1] != null && (rows[1].getClass().isArray() || rows[1] instanceof String);
            if (grid && (long) rows.length * Array.getLength(cells(rows[1])) <= MOST_CELLS) emit(TABLE, line, table.getValue(), rows(rows), "false");
        }
    }

    static Object cells(Object row) {
        return row instanceof String ? ((String) row).toCharArray() : row != null && row.getClass().isArray() ? row : new int[0];
    }

    static String rows(Object grid) {
        StringJoiner rows = new StringJoiner(",", "[", "]");
        for (Object row : (Object[]) grid) rows.add(each(cells(row)));
        return rows.toString();
    }

    static String each(Object array) {
        StringJoiner values = new StringJoiner(",", "[", "]");
        for (int at = 0; at < Array.getLength(array); at++) values.add(plain(Array.get(array, at), 0));
        return values.toString();
    }

    /** A number, a short text or a short flat list, as JSON. Nested, a list has no brackets. */
    static String plain(Object value, int nesting) {
        if (value == null || value instanceof Integer || value instanceof Boolean || value instanceof Long || value instanceof Short || value instanceof Byte)
            return String.valueOf(value);
        if (value instanceof Character || value instanceof String || value instanceof Number || value instanceof Enum) {
            String text = value instanceof Enum ? ((Enum<?>) value).name() : value.toString();
            return quoted(text.substring(0, Math.min(text.length(), 40)));
        }
        if (nesting > 1 || value instanceof Object[][] || value instanceof int[][] || value instanceof char[][] || value instanceof boolean[][]) return ELIDED;
        List<Object> parts = new ArrayList<>();
        if (value.getClass().isArray()) for (int at = 0; at < Math.min(Array.getLength(value), MOST_FIELDS + 1); at++) parts.add(Array.get(value, at));
        else if (value instanceof List && nesting == 0 && ((List<?>) value).size() <= MOST_FIELDS) parts.addAll((List<?>) value);
        else if (value instanceof Map.Entry) parts.addAll(Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()));
        else for (Field field : fieldsOf(value.getClass())) parts.add(field.getType() == value.getClass() ? "\u2026" : get(field, value));
        if (parts.isEmpty() || parts.size() > MOST_FIELDS) return ELIDED;
        StringJoiner flat = nesting == 0 ? new StringJoiner(",", "[", "]") : new StringJoiner(",");
        for (Object part : parts) flat.add(plain(part, nesting + 1));
        return flat.toString();
    }

    static List<Field> fieldsOf(Class<?> type) {
        List<Field> found = fields.get(type);
        if (found == null) {
            fields.put(type, found = new ArrayList<>());
            for (Class<?> one = type; one != null; one = one.getSuperclass()) {
                boolean library = one.getClassLoader() == null;
                for (Field field : one.getDeclaredFields()) {
                    int modifiers = field.getModifiers();
                    if (Modifier.isStatic(modifiers) || field.isSynthetic() || library && !Modifier.isPublic(modifiers)) continue;
                    if (!library) field.setAccessible(true);
                    found.add(field);
                }
            }
        }
        return found;
    }

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            else json.append(letter);
        }
        return json.append('"').toString();
    }
}
