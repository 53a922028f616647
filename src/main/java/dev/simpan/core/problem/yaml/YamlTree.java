package dev.simpan.core.problem.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.io.StringReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Builds a tree of SnakeYAML's events, in which every value is its text as written. Jackson would
 * respell numbers and leave aliases unresolved. SnakeYAML's own composer would stop at an unknown
 * alias, which a stored package may have.
 */
final class YamlTree {
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
  private static final int MAX_DEPTH = 50;

  private record Anchored(JsonNode node, long size) {}

  private final Parser events;
  private final String file;
  private final FaultLog log;
  private final Map<String, Anchored> anchors = new HashMap<>();

  /** About the letters that the values so far would have with every alias written out. */
  private long size;

  private YamlTree(String yaml, String file, FaultLog log) {
    this.events = new ParserImpl(new StreamReader(new StringReader(yaml)), new LoaderOptions());
    this.file = file;
    this.log = log;
  }

  static JsonNode parse(String yaml, String file, FaultLog log) {
    try {
      return new YamlTree(yaml, file, log).document();
    } catch (MarkedYAMLException e) {
      String cause = (e.getContext() == null ? "" : e.getContext() + ", ") + e.getProblem();
      int lines = (int) yaml.lines().count();
      int line = Math.min(e.getProblemMark().getLine() + 1, lines);
      log.error(file, line, Message.of("package.yaml-syntax", cause));
    } catch (ReaderException e) {
      int line = (int) yaml.substring(0, yaml.indexOf(e.getCodePoint()) + 1).lines().count();
      String cause = "%s (U+%04X)".formatted(e.getMessage(), e.getCodePoint());
      log.error(file, line, Message.of("package.yaml-syntax", cause));
    } catch (YAMLException e) {
      log.error(file, Message.of("package.yaml-too-complex"));
    }
    return MissingNode.getInstance();
  }

  private JsonNode document() {
    events.getEvent();
    if (!events.getEvent().is(Event.ID.DocumentStart)) {
      return MissingNode.getInstance();
    }
    JsonNode root = node(0);
    events.getEvent();
    try {
      Event next = events.getEvent();
      if (next.is(Event.ID.DocumentStart) && !node(0).isNull()) {
        error(next, "package.yaml-second-document", "");
      }
    } catch (MarkedYAMLException e) {
      log.error(file, e.getProblemMark().getLine() + 1, Message.of("package.yaml-second-document"));
    }
    return root;
  }

  private JsonNode node(int depth) {
    var event = (NodeEvent) events.getEvent();
    if (depth > MAX_DEPTH || size > 2L * SmallFile.MAX_BYTES) {
      throw new YAMLException("Too deep, or too large with its aliases written out");
    }
    if (event instanceof AliasEvent) {
      return resolve(event);
    }
    long before = size++;
    JsonNode node;
    if (event instanceof ScalarEvent scalar) {
      String text = scalar.getValue();
      size += text.length();
      node = scalar.isPlain() && NULLS.contains(text) ? NullNode.getInstance() : new TextNode(text);
    } else {
      node = event.is(Event.ID.MappingStart) ? mapping(depth) : sequence(depth);
    }
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchored(node, size - before));
    }
    return node;
  }

  private JsonNode resolve(NodeEvent alias) {
    var anchored = anchors.get(alias.getAnchor());
    if (anchored == null) {
      error(alias, "package.yaml-unknown-alias", alias.getAnchor());
      return new TextNode(alias.getAnchor());
    }
    size += anchored.size();
    return anchored.node();
  }

  private JsonNode sequence(int depth) {
    var items = JsonNodeFactory.instance.arrayNode();
    while (!events.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth + 1));
    }
    events.getEvent();
    return items;
  }

  private JsonNode mapping(int depth) {
    var entries = JsonNodeFactory.instance.objectNode();
    var written = new HashSet<String>();
    while (!events.checkEvent(Event.ID.MappingEnd)) {
      Event at = events.peekEvent();
      JsonNode key = node(depth + 1);
      JsonNode value = node(depth + 1);
      String name = key.asText();
      if (key.isContainerNode()) {
        error(at, "package.yaml-key-not-text", "");
      } else if (name.equals("<<") && value.isContainerNode()) {
        merge(value.isArray() ? value : List.of(value), entries);
      } else {
        entries.set(name, value);
        if (!written.add(name)) {
          error(at, "package.key-twice", name);
        }
      }
    }
    events.getEvent();
    return entries;
  }

  private static void merge(Iterable<JsonNode> sources, ObjectNode entries) {
    for (JsonNode source : sources) {
      source.properties().forEach(entry -> entries.putIfAbsent(entry.getKey(), entry.getValue()));
    }
  }

  private void error(Event at, String messageKey, String argument) {
    log.error(file, at.getStartMark().getLine() + 1, Message.of(messageKey, argument));
  }
}
