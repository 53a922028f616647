package dev.simpan.core.judge;

/** A run on a learner's own input, of which nothing needs hiding. The texts are bounded. */
public record Trial(Judgement judgement, String output, String errorOutput) {}
