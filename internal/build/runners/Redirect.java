package sharkfuzz;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Redirects the paths that a Java program opens. README.md has the rules. */
public final class Redirect {
    private static final String WORKER = System.getenv("SHARKFUZZ_WORKER");

    private Redirect() {}

    /** Redirects a String, File or Path that is about to be read; anything else passes. */
    public static <T> T input(T target) {
        return isPath(target) ? like(target, inputPath(target.toString())) : target;
    }

    /** Redirects a String, File or Path that is about to be written; anything else passes. */
    public static <T> T output(T target) {
        return isPath(target) ? like(target, outputPath(target.toString())) : target;
    }

    /** For Scanner, to which a string is the data itself. */
    public static <T> T scanned(T target) {
        return target instanceof String ? target : input(target);
    }

    /** Stands in for getResource. */
    public static URL resource(String name) {
        try {
            return new File(inputPath(name)).toURI().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stands in for getResourceAsStream. */
    public static InputStream resourceStream(String name) {
        try {
            return new FileInputStream(inputPath(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isPath(Object target) {
        return target instanceof String || target instanceof File || target instanceof Path;
    }

    @SuppressWarnings("unchecked")
    private static <T> T like(T target, String path) {
        if (target instanceof String) {
            return (T) path;
        }
        return (T) (target instanceof File ? new File(path) : new File(path).toPath());
    }

    private static String outputPath(String path) {
        if (path.startsWith("/dev/") || path.startsWith("/proc/")) {
            return path;
        }
        return WORKER + "/work/" + path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
    }

    private static String inputPath(String path) {
        if (!path.replace('\\', '/').equals("/dev/stdin") && !new File(path).equals(new File(WORKER, "input"))) {
            String own = outputPath(path);
            if (new File(own).exists()) {
                return own;
            }
            try (OutputStream opened = new FileOutputStream(WORKER + "/opened")) {
                opened.write(path.getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return WORKER + "/input";
    }
}
