package dev.simpan.core.problem.fault;

import dev.simpan.core.text.Message;

/**
 * Something wrong or doubtful in a package or an upload.
 *
 * @param file as its author would name it; empty when the fault lies in no one file
 * @param line counted from 1; 0 when the fault lies in no one line
 */
public record Fault(String file, int line, Message message) {}
