package dev.simpan.server.catalog;

import java.util.List;

/** An event, in the transaction in which some of a problem's revisions get new keys. */
public record KeysUpgraded(long problemId, List<Long> revisionIds) {}
