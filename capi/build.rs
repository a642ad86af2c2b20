//! Gives the shared library a name of its own. Without one, a program records the path that it was
//! linked by, and fails from any other folder. The name has no version, since none ever breaks it.

fn main() {
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_VENDOR", "apple") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libtilebase.dylib");
    } else if is("CARGO_CFG_TARGET_FAMILY", "unix") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libtilebase.so");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
