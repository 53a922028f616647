package dev.simpan.core.problem.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.SafeText;
import java.io.BufferedWriter;
import java.io.FilterReader;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;
import org.jspecify.annotations.Nullable;

/**
 * An element of a stranger's XML file. No DOCTYPE is read, and no entity or address is resolved.
 *
 * @param file holds its text, where that may be larger than the heap. {@code text} is then empty
 */
record XmlElement(
    String name,
    Map<String, String> attributes,
    List<XmlElement> children,
    String text,
    @Nullable Path file) {
  private static final XmlElement ABSENT = new XmlElement("", Map.of(), List.of(), "", null);
  private static final int MAX_DEPTH = 30;

  /** For all that stays in the heap. An element counts as {@link #ELEMENT_LETTERS}. */
  private static final int MAX_LETTERS = 16 << 20;

  private static final int ELEMENT_LETTERS = 100;

  /**
   * XML forbids control characters, and tests hold them. They pass the parser as these
   * non-characters.
   */
  private static final char MASKED = '\uFDD0';

  /** The first child of that name, or an empty element. */
  XmlElement get(String child) {
    return all(child).stream().findFirst().orElse(ABSENT);
  }

  List<XmlElement> all(String child) {
    return children.stream().filter(element -> element.name.equals(child)).toList();
  }

  boolean isPresent() {
    return !name.isEmpty();
  }

  String attribute(String key) {
    return attributes.getOrDefault(key, "").strip();
  }

  /** In the encoding that the file declares. */
  static Reader textOf(Path file) throws IOException {
    return XmlStreamReader.builder().setPath(file).get();
  }

  /** The texts of the elements with these names go to new files in the folder. */
  static XmlElement read(Path file, Set<String> large, Path folder)
      throws ProblemException, IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty("jdk.xml.cdataChunkSize", 1 << 14);
    try (var text = new MaskedText(textOf(file))) {
      XMLStreamReader xml = factory.createXMLStreamReader(text);
      while (!xml.isStartElement()) {
        xml.next();
      }
      return new Builder(xml, text, large, folder).element(0);
    } catch (XMLStreamException | UnsupportedEncodingException | XmlStreamReaderException e) {
      throw new ProblemException(
          "import.bad-xml",
          SafeText.of(String.valueOf(e.getMessage()).replaceAll("\\s+", " "), 300));
    }
  }

  /** Also stops a comment or an attribute that the parser would hold whole. */
  private static final class MaskedText extends FilterReader {
    private long held;

    MaskedText(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] letters, int offset, int length) throws IOException {
      int count = super.read(letters, offset, length);
      for (int index = offset; index < offset + count; index++) {
        if (letters[index] < ' ' && "\t\n\r".indexOf(letters[index]) < 0) {
          letters[index] += MASKED;
        }
      }
      held += count;
      if (held > MAX_LETTERS) {
        throw new IOException("more than " + (MAX_LETTERS >> 20) + " MiB besides the tests");
      }
      return count;
    }
  }

  private record Builder(XMLStreamReader xml, MaskedText source, Set<String> large, Path folder) {
    XmlElement element(int depth) throws XMLStreamException, IOException {
      if (depth > MAX_DEPTH) {
        throw new XMLStreamException("nested too deeply");
      }
      source.held += ELEMENT_LETTERS;
      String name = xml.getLocalName();
      var attributes = new HashMap<String, String>();
      for (int index = 0; index < xml.getAttributeCount(); index++) {
        attributes.put(xml.getAttributeLocalName(index), xml.getAttributeValue(index));
      }
      var children = new ArrayList<XmlElement>();
      long before = source.held;
      Path file = large.contains(name) ? Files.createTempFile(folder, "", "") : null;
      try (Writer text =
          file == null
              ? new StringWriter()
              : new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8))) {
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
          if (xml.isStartElement()) {
            children.add(element(depth + 1));
          } else if (xml.getEventType() == XMLStreamConstants.ENTITY_REFERENCE) {
            throw new XMLStreamException("the entity " + xml.getLocalName() + " is not resolved");
          } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
            text.write(unmasked(xml.getText()));
            source.held = file == null ? source.held : before;
          }
        }
        return new XmlElement(
            name, attributes, children, file == null ? text.toString() : "", file);
      }
    }

    private static char[] unmasked(String text) {
      char[] letters = text.toCharArray();
      for (int index = 0; index < letters.length; index++) {
        if (letters[index] >= MASKED && letters[index] < MASKED + ' ') {
          letters[index] -= MASKED;
        }
      }
      return letters;
    }
  }
}
