
// Appended to a Rust program to redirect the paths that it opens. README.md has the rules.
#[allow(dead_code)]
mod sharkfuzz_redirect {
    use std::path::{Path, PathBuf};

    fn worker() -> PathBuf {
        PathBuf::from(std::env::var_os("SHARKFUZZ_WORKER").unwrap_or_default())
    }

    pub fn output<P: AsRef<Path>>(path: P) -> PathBuf {
        let path = path.as_ref();
        if path.starts_with("/dev") || path.starts_with("/proc") {
            return path.to_path_buf();
        }
        let text = path.to_string_lossy();
        worker().join("work").join(text.rsplit(&['/', '\\'][..]).next().unwrap_or_default())
    }

    pub fn input<P: AsRef<Path>>(path: P) -> PathBuf {
        let path = path.as_ref();
        if path != Path::new("/dev/stdin") {
            let own = output(path);
            if own.exists() {
                return own;
            }
            let _ = std::fs::write(worker().join("opened"), path.to_string_lossy().as_bytes());
        }
        worker().join("input")
    }
}
