package dev.simpan.server.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A route that a candidate under lockdown may still use, since it holds nothing of theirs or asks
 * the access rules for all that it shows. Every other route is closed to them.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OpenInLockdown {}
