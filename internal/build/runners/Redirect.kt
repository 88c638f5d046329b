package sharkfuzz

import java.io.File
import java.io.InputStream
import java.net.URL
import java.nio.file.Path

/** Redirects the paths that a Kotlin program opens. README.md has the rules. */
object Redirect {
    private val worker: String = System.getenv("SHARKFUZZ_WORKER")

    fun <T> input(target: T): T = convert(target, ::inputPath)

    fun <T> output(target: T): T = convert(target, ::outputPath)

    /** For Scanner, to which a string is the data itself. */
    fun <T> scanned(target: T): T = if (target is String) target else input(target)

    /** Stands in for getResource. */
    fun resource(name: String): URL = File(inputPath(name)).toURI().toURL()

    /** Stands in for getResourceAsStream. */
    fun resourceStream(name: String): InputStream = File(inputPath(name)).inputStream()

    @Suppress("UNCHECKED_CAST")
    private fun <T> convert(target: T, redirect: (String) -> String): T = when (target) {
        is String -> redirect(target) as T
        is File -> File(redirect(target.path)) as T
        is Path -> File(redirect(target.toString())).toPath() as T
        else -> target
    }

    private fun outputPath(path: String): String =
        if (path.startsWith("/dev/") || path.startsWith("/proc/")) path
        else "$worker/work/" + path.substringAfterLast('/').substringAfterLast('\\')

    private fun inputPath(path: String): String {
        val input = File(worker, "input")
        if (path.replace('\\', '/') != "/dev/stdin" && File(path) != input) {
            val own = outputPath(path)
            if (File(own).exists()) return own
            File(worker, "opened").writeText(path)
        }
        return input.path
    }
}
