/** The Ace library, which the page has loaded. */
export const ace = Reflect.get(window, "ace");

// Ace would add its styles inline, which the page's policy forbids. The page links them instead.
ace.config.set("useStrictCSP", true);
ace.config.set("basePath", "/webjars/ace/src-min-noconflict");
