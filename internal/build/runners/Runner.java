package sharkfuzz;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a Java or Kotlin program once per request, each time in a new class loader and so with new
 * static state. README.md has the protocol.
 *
 * <p>Arguments: the directory of the program's classes, the class to start, and whether the program
 * uses threads ("true" or "false"). In its classes, System.exit and FileDescriptor.in, out and err
 * have been retargeted to this class's members.
 *
 * <p>It keeps to Java 8, and avoids lambdas, whose linking would slow its start.
 */
public final class Runner {
    /** Stands in for FileDescriptor.in. */
    public static FileDescriptor in;

    /** Stands in for FileDescriptor.out. */
    public static FileDescriptor out;

    /** Stands in for FileDescriptor.err. */
    public static FileDescriptor err;

    /** How long threads get to unwind after exit, before they count as left behind. */
    private static final long UNWIND_MILLIS = 50;

    /** Only a collection closes the files that cases left open, and small cases seldom cause one. */
    private static final int CASES_PER_COLLECTION = 1000;

    /** The paths of standard input, output and error, of the requests and of the replies. */
    private static final String[] STREAMS = new String[5];

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Thread SERVER = Thread.currentThread();
    private static final ThreadGroup THREADS = new ProgramThreads();
    private static volatile Case current;

    private Runner() {}

    /** Serves requests until there are no more. */
    public static void main(String[] args) throws IOException {
        for (int i = 0; i < STREAMS.length; i++) {
            STREAMS[i] = System.getenv("SHARKFUZZ_STREAM_" + i);
        }
        readClasses(new File(args[0]), "");
        try (InputStream requests = new FileInputStream(STREAMS[3]);
                OutputStream replies = new FileOutputStream(STREAMS[4])) {
            String reply = "0 0 0 clean\n";
            for (int served = 1; ; served++) {
                replies.write(reply.getBytes(StandardCharsets.US_ASCII));
                if (requests.read() < 0) {
                    break;
                }
                current = new Case(args[1]);
                reply = current.serve(Boolean.parseBoolean(args[2]));
                if (served % CASES_PER_COLLECTION == 0) {
                    System.gc();
                }
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Stands in for System.exit: cuts the program's streams off, then unwinds the thread. */
    public static void exit(int status) {
        current.end(status);
        throw new Exit();
    }

    private static void readClasses(File dir, String prefix) throws IOException {
        for (File file : dir.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                readClasses(file, name + ".");
            } else {
                CLASSES.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            }
        }
    }

    /** One run of the program. */
    private static final class Case implements Runnable {
        private final String mainClass;
        // Descriptors of its own, so that the program may close them.
        private final FileInputStream stdin = new FileInputStream(STREAMS[0]);
        private final FileOutputStream stdout = new FileOutputStream(STREAMS[1], true);
        private final FileOutputStream stderr = new FileOutputStream(STREAMS[2], true);
        private volatile boolean mainThrew;
        private boolean ended;
        private int status;

        Case(String mainClass) throws IOException {
            this.mainClass = mainClass;
        }

        /** Runs the case and returns the reply. */
        String serve(boolean usesThreads) throws IOException {
            in = stdin.getFD();
            out = stdout.getFD();
            err = stderr.getFD();
            System.setIn(new BufferedInputStream(stdin));
            System.setOut(new PrintStream(new BufferedOutputStream(stdout), true));
            System.setErr(new PrintStream(new BufferedOutputStream(stderr), true));
            if (usesThreads) {
                new Thread(THREADS, this, "main").start();
            } else {
                run(); // it cannot tell that the thread is not new, and a new one is slow to start
            }
            try {
                joinThreads(0);
            } catch (InterruptedException exited) {
                // end has recorded the status.
            }
            end(mainThrew ? 1 : 0);
            Thread.interrupted();
            try {
                joinThreads(UNWIND_MILLIS);
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
            return (status & 0xff) + " 0 0 " + (THREADS.activeCount() == 0 ? "clean" : "Thread") + "\n";
        }

        /** The program's main thread. */
        @Override
        public void run() {
            Thread thread = Thread.currentThread();
            ClassLoader loader = new ProgramLoader();
            thread.setContextClassLoader(loader);
            try {
                Method main = loader.loadClass(mainClass).getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable thrown) {
                mainThrew = true;
                Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                Throwable link = cause;
                for (int i = 0; link != null && i < 10; i++, link = link.getCause()) { // causes can form a cycle
                    dropRunnerFrames(link);
                }
                (thread == SERVER ? THREADS : thread.getUncaughtExceptionHandler()).uncaughtException(thread, cause);
            }
        }

        /** Ends the case unless it has ended. As at a real exit, nothing is flushed. */
        synchronized void end(int exitStatus) {
            if (ended) {
                return;
            }
            ended = true;
            status = exitStatus;
            for (AutoCloseable stream : new AutoCloseable[] {stdin, stdout, stderr}) {
                try {
                    stream.close();
                } catch (Exception e) {
                    // The descriptor is released all the same.
                }
            }
            if (Thread.currentThread() != SERVER) {
                SERVER.interrupt();
            }
        }
    }

    /** Waits as the JVM does for all threads but daemons, or at most about millis if not 0. */
    private static void joinThreads(long millis) throws InterruptedException {
        for (boolean found = true; found; ) {
            found = false;
            Thread[] threads = new Thread[THREADS.activeCount() + 8];
            for (int i = THREADS.enumerate(threads) - 1; i >= 0; i--) {
                if (!threads[i].isDaemon()) {
                    threads[i].join(millis);
                    if (threads[i].isAlive()) {
                        return;
                    }
                    found = true;
                }
            }
        }
    }

    private static void dropRunnerFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = 0;
        while (kept < frames.length && !frames[kept].getClassName().contains(".reflect.NativeMethod")
                && !frames[kept].getClassName().contains(".reflect.DirectMethod")) {
            kept++;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
    }

    private static final class ProgramLoader extends ClassLoader {
        ProgramLoader() {
            super(Runner.class.getClassLoader());
        }

        /** Looks among the program's classes first: a Kotlin jar has unedited copies of them. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = CLASSES.get(name);
            if (code == null) {
                return Class.forName(name, false, getParent());
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    private static final class ProgramThreads extends ThreadGroup {
        ProgramThreads() {
            super("main");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (!(thrown instanceof Exit)) {
                super.uncaughtException(thread, thrown);
            }
        }
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }
}
