fn main() -> std::process::ExitCode {
    sketchscope::main()
}
