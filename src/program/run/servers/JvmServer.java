package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;

/**
 * Runs a program many times in one JVM, with a new class loader each time, so that its static
 * state is new. The program's uses of System.exit and FileDescriptor.in, out and err are pointed
 * at the members of the same names here, so that a run can end and close its streams alone.
 */
public final class JvmServer {
    private static final int REQUEST_BYTES = 32;
    private static final int RUNNING = -1;
    private static final long SHORT_RUN_NANOSECONDS = 20_000_000;

    public static FileDescriptor in, out, err;

    private static FileInputStream input;
    private static FileOutputStream output, errors;
    private static volatile int status;
    private static long cpuNanoseconds;

    /** Unwinds the thread that called System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }

    public static void exit(int code) throws IOException {
        end(code);
        throw new Exit();
    }

    /** Closes the run's streams, so that a finally block cannot print after System.exit. */
    private static synchronized void end(int code) throws IOException {
        if (status == RUNNING) {
            status = code & 0xFF;
            input.close();
            output.close();
            errors.close();
        }
    }

    private static void begin() throws IOException {
        input = new FileInputStream("/dev/stdin");
        output = new FileOutputStream("/dev/stdout", true);
        errors = new FileOutputStream("/dev/null");
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, "UTF-8"));
        System.setErr(new PrintStream(errors));
        status = RUNNING;
    }

    public static void main(String[] args) throws Exception {
        String[] pipes = System.getenv("BANRYE_SERVER").split(" ");
        InputStream requests = new FileInputStream("/dev/fd/" + pipes[0]);
        OutputStream replies = new FileOutputStream("/dev/fd/" + pipes[1]);
        Classes classes = new Classes(new File(args[0]));
        String mainClass = args[1].equals("-") ? mainClassOf(args[0]) : args[1];

        ByteBuffer reply = ByteBuffer.allocate(16).order(ByteOrder.nativeOrder());
        byte[] request = new byte[REQUEST_BYTES];
        replies.write(reply.array());
        while (requests.read(request) == REQUEST_BYTES) {
            String[] arguments = Arrays.copyOfRange(args, 2, args.length);
            if (request[0] != 0) {
                String seed = new String(request, StandardCharsets.UTF_8).trim();
                java.util.Collections.replaceAll(Arrays.asList(arguments), "{seed}", seed);
            }
            // As the java launcher does.
            System.setProperty("sun.java.command", (mainClass + " " + String.join(" ", arguments)).trim());
            begin();
            long started = System.nanoTime();
            int code = run(new RunLoader(classes), mainClass, arguments);
            awaitThreads();
            end(code);
            boolean threadsLeft = Thread.activeCount() > 1;
            reply.putInt(12, cpuMicroseconds(System.nanoTime() - started));
            replies.write(reply.putInt(0, status << 8).putInt(8, threadsLeft ? 1 : 0).array());
        }
        Runtime.getRuntime().halt(0);
    }

    /**
     * The lesser of a run's time on the clock and the JVM's CPU time since it was last asked for.
     * Asking costs more than a small case does, so a short run is not asked about.
     */
    private static int cpuMicroseconds(long elapsedNanoseconds) {
        long used = elapsedNanoseconds;
        if (used > SHORT_RUN_NANOSECONDS) {
            long before = cpuNanoseconds;
            cpuNanoseconds = ProcessHandle.current().info().totalCpuDuration().map(Duration::toNanos).orElse(before + used);
            used = Math.min(used, cpuNanoseconds - before);
        }
        return (int) (used / 1000);
    }

    private static String mainClassOf(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private static int run(ClassLoader loader, String mainClass, String[] arguments) {
        try {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
            return 0;
        } catch (Throwable thrown) {
            return 1;
        }
    }

    /** Waits as the JVM would: for every thread that is not a daemon, or until System.exit. */
    private static void awaitThreads() throws InterruptedException {
        Thread.interrupted();
        for (boolean waiting = true; waiting && Thread.activeCount() > 1; ) {
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            int count = Thread.enumerate(threads);
            waiting = false;
            for (Thread thread : Arrays.copyOf(threads, count)) {
                if (thread != Thread.currentThread() && !thread.isDaemon()) {
                    thread.join(20);
                    waiting = status == RUNNING;
                }
            }
        }
    }

    /** Defines the program's classes anew. The JDK's and Kotlin's are shared between runs. */
    private static final class RunLoader extends ClassLoader {
        private final Classes classes;

        RunLoader(Classes classes) {
            super(null);
            this.classes = classes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.own(name);
            if (bytes.length == 0) {
                return classes.shared(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** What every run loads, read and redirected once. */
    private static final class Classes {
        private final URLClassLoader files;
        private final Map<String, byte[]> own = new ConcurrentHashMap<>();
        private final Map<String, Class<?>> shared = new ConcurrentHashMap<>();

        Classes(File path) throws IOException {
            files = new URLClassLoader(new URL[] {path.toURI().toURL()});
        }

        /** Empty for a class that is not the program's own. */
        byte[] own(String name) throws ClassNotFoundException {
            byte[] bytes = own.get(name);
            if (bytes == null) {
                bytes = new byte[0];
                boolean library = name.startsWith("java.") || name.startsWith("kotlin.");
                URL file = library ? null : files.findResource(name.replace('.', '/') + ".class");
                if (file != null) {
                    try (InputStream stream = file.openStream()) {
                        bytes = redirect(stream.readAllBytes());
                    } catch (IOException cause) {
                        throw new ClassNotFoundException(name, cause);
                    }
                }
                own.put(name, bytes);
            }
            return bytes;
        }

        Class<?> shared(String name) throws ClassNotFoundException {
            Class<?> loaded = shared.get(name);
            if (loaded == null) {
                loaded = files.loadClass(name);
                shared.put(name, loaded);
            }
            return loaded;
        }
    }

    /** Adds this class to a constant pool (JVM specification, 4.4) and repoints the references. */
    private static byte[] redirect(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] offsets = new int[count];
        int end = 10;
        for (int index = 1; index < count; index++) {
            offsets[index] = end;
            switch (bytes[end]) {
                case 1: end += 3 + file.getChar(end + 1); break;
                case 5: case 6: end += 9; index++; break;
                case 7: case 8: case 16: case 19: case 20: end += 3; break;
                case 15: end += 4; break;
                default: end += 5;
            }
        }
        for (int offset : offsets) {
            boolean isFieldOrMethod = offset != 0 && (bytes[offset] == 9 || bytes[offset] == 10);
            if (isFieldOrMethod) {
                String owner = nameAt(file, offsets, file.getChar(offset + 1));
                String member = nameAt(file, offsets, file.getChar(offset + 3));
                if (owner.equals("java/lang/System") && member.equals("exit")
                        || owner.equals("java/io/FileDescriptor") && bytes[offset] == 9) {
                    file.putChar(offset + 1, (char) (count + 1));
                }
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(result);
        data.write(bytes, 0, end);
        data.writeByte(1);
        data.writeUTF("banrye/JvmServer");
        data.writeByte(7);
        data.writeShort(count);
        data.write(bytes, end, bytes.length - end);
        return result.toByteArray();
    }

    /** The name of a Class or NameAndType entry, which is its first field in both. */
    private static String nameAt(ByteBuffer file, int[] offsets, int index) {
        int text = offsets[file.getChar(offsets[index] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
