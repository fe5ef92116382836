package mazestep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs a program once for each request, with its classes loaded afresh, so that no static field survives. */
public final class Loop {
    static final int MOST_OUTPUT = 5000000;
    static final long STACK_BYTES = 400L << 20;
    static final Map<String, byte[]> code = new HashMap<>();
    static Path folder;
    static volatile Throwable failure;
    static volatile String value;

    static final class Fresh extends ClassLoader {
        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            if (!code.containsKey(name)) {
                try {
                    boolean ours = name.startsWith("mazestep.") || name.startsWith("java.");
                    code.put(name, ours ? null : Files.readAllBytes(folder.resolve("classes/" + name.replace('.', '/') + ".class")));
                } catch (IOException error) {
                    code.put(name, null);
                }
            }
            byte[] bytes = code.get(name);
            return bytes == null ? super.loadClass(name, resolve) : defineClass(name, bytes, 0, bytes.length);
        }
    }

    static final class Screen extends ByteArrayOutputStream {
        @Override public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }

        @Override public void write(byte[] bytes, int from, int length) {
            super.write(bytes, from, length);
            if (Probe.observing) {
                int kept = Math.min(length, 400), line = lineIn(new Throwable());
                Probe.emit(Probe.PRINT, line > 0 ? line : Probe.lastLine, "", Probe.quoted(new String(bytes, from + length - kept, kept, UTF_8)), "null");
            }
            if (size() > MOST_OUTPUT) Probe.stop("output", lineIn(new Throwable()));
        }
    }

    public static void main(String[] arguments) throws Exception {
        folder = Paths.get(arguments[0]);
        List<String> classes = Files.readAllLines(folder.resolve("classes.txt"), UTF_8);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Probe.replies = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 17), true);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        System.setErr(new PrintStream(new OutputStream() { @Override public void write(int b) {} }));
        ThreadGroup threads = new ThreadGroup("program");
        ClassLoader loader = null;
        Probe.replies.println("[]");
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split(",");
            if (loader == null || fields[8].equals("0")) loader = new Fresh();
            Probe.input = text(fields[0]);
            Probe.literal = fields[3].isEmpty() ? null : rows(text(fields[3]));
            Screen screen = new Screen();
            System.setIn(new ByteArrayInputStream(Probe.input.getBytes(UTF_8)));
            System.setOut(new PrintStream(screen, false, "UTF-8"));
            failure = null;
            value = "null";
            Probe.begin(Long.parseLong(fields[5]), Integer.parseInt(fields[6]), Long.parseLong(fields[7]));
            ClassLoader used = loader;
            Thread first = new Thread(threads, () -> run(used, classes, text(fields[1]), text(fields[2])), "main", STACK_BYTES);
            first.start();
            for (Thread[] alive = {first}; alive[0] != null && !alive[0].isDaemon(); threads.enumerate(alive)) {
                alive[0].join();
                alive[0] = null;
            }
            Probe.flush();
            Probe.replies.println(outcome(screen.toString("UTF-8")));
        }
        Runtime.getRuntime().halt(0);
    }

    static void run(ClassLoader loader, List<String> classes, String function, String given) {
        String[] arguments = given.split("\u001d");
        try {
            for (String name : classes) {
                Class<?> type = loader.loadClass(name);
                for (Method method : type.getDeclaredMethods()) {
                    Class<?>[] types = method.getParameterTypes();
                    boolean wanted = function.isEmpty()
                        ? method.getName().equals("main") && (types.length == 0 || types[0] == String[].class)
                        : method.getName().equals(function) && types.length == arguments.length;
                    if (!wanted) continue;
                    Object[] values = new Object[types.length];
                    for (int at = 0; at < types.length; at++) {
                        if (function.isEmpty()) values[at] = new String[0];
                        else values[at] = at == 0 ? grid(rows(arguments[0]), types[0]) : converted(rows(arguments[at])[0], types[at]);
                    }
                    method.setAccessible(true);
                    value = answer(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(type), values));
                    return;
                }
            }
            Probe.stopped = "no-main";
        } catch (Throwable error) {
            fail(error);
        }
    }

    static Object instance(Class<?> type) throws Exception {
        Constructor<?> made = type.getDeclaredConstructors()[0];
        made.setAccessible(true);
        boolean inner = made.getParameterTypes().length == 1 && type.getEnclosingClass() != null;
        return inner ? made.newInstance(instance(type.getEnclosingClass())) : made.newInstance();
    }

    static String answer(Object result) {
        if (result instanceof Object[]) result = Arrays.asList((Object[]) result);
        if (!(result instanceof Collection)) return Probe.plain(result, 0);
        return Probe.each(((Collection<?>) result).toArray());
    }

    static Object grid(String[][] rows, Class<?> type) {
        Object grid = Array.newInstance(type.getComponentType(), rows.length);
        for (int row = 0; row < rows.length; row++) Array.set(grid, row, converted(rows[row], type.getComponentType()));
        return grid;
    }

    static Object converted(String[] cells, Class<?> type) {
        if (type == String.class) return String.join("", cells);
        Class<?> cell = type.getComponentType();
        Object row = Array.newInstance(cell, cells.length);
        for (int at = 0; at < cells.length; at++) {
            if (cell == char.class) Array.setChar(row, at, cells[at].charAt(0));
            else if (cell == byte.class) Array.setByte(row, at, Byte.parseByte(cells[at]));
            else Array.set(row, at, cell == String.class ? cells[at] : Integer.valueOf(cells[at]));
        }
        return row;
    }

    static String text(String field) { return new String(Base64.getDecoder().decode(field), UTF_8); }

    static String[][] rows(String text) {
        return Arrays.stream(text.split("\u001e")).map(row -> row.split("\u001f")).toArray(String[][]::new);
    }

    static void fail(Throwable error) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) error = error.getCause();
        if (failure == null && !(error instanceof Probe.Stop)) failure = error;
    }

    /** A source file is named L and the number of the lines before it. */
    static int lineIn(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            String file = frame.getFileName();
            if (file != null && file.matches("L\\d+\\.java")) return Integer.parseInt(file.replaceAll("\\D", "")) + frame.getLineNumber();
        }
        return 0;
    }

    static String outcome(String output) {
        String trouble = Probe.stopped, error = "";
        int line = Probe.stoppedAt;
        if (trouble == null && failure != null) {
            trouble = failure instanceof StackOverflowError ? "overflow" : failure instanceof OutOfMemoryError ? "memory" : "error";
            error = failure.getClass().getSimpleName() + (failure.getMessage() == null ? "" : ": " + failure.getMessage());
            line = lineIn(failure);
        }
        return "{\"output\":" + Probe.quoted(output) + ",\"value\":" + value + ",\"recursion\":" + Probe.recursion
            + ",\"trouble\":" + (trouble == null || trouble.isEmpty() ? "null" : Probe.quoted(trouble))
            + ",\"error\":" + Probe.quoted(error.substring(0, Math.min(error.length(), 200))) + ",\"line\":" + (line > 0 ? "" + line : "null")
            + ",\"work\":" + Probe.work + ",\"depth\":" + Probe.peak + "}";
    }
}
