package dev.simpan.core.problem.export;

import dev.simpan.core.problem.PackageLayout;

/** The generation of the ICPC format in which a package is written. */
public enum ExportForm {
  /** 2025-09, in a folder. */
  CURRENT,
  /** With no folder around it, as DOMjudge and problemtools read it. */
  LEGACY;

  String statementFolder() {
    return this == LEGACY ? "problem_statement/" : PackageLayout.STATEMENT + "/";
  }

  String groupFile() {
    return this == LEGACY ? PackageLayout.LEGACY_GROUP_YAML : PackageLayout.GROUP_YAML;
  }
}
