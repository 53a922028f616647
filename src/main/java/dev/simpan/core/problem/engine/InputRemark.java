package dev.simpan.core.problem.engine;

import dev.simpan.core.text.Message;

/** What an engine says about one line of an input. Lines count from 1. */
public record InputRemark(int line, Message message) {}
