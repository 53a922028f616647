package dev.simpan.core.language.program;

/** What came of compiling: a program, or the reason why there is none. */
public sealed interface Compilation permits Program, CompileError {}
