package dev.simpan.server.web.posting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What a browser posted, as far as it may be shown again: no file, and no password.
 *
 * @param whole whether {@code fields} is all that was sent
 * @param fingerprint the same for two posts just if one repeats the other; empty with no stamp
 */
record PostedForm(
    String action,
    boolean multipart,
    FormStamp stamp,
    Map<String, List<String>> fields,
    boolean whole,
    Optional<String> fingerprint) {

  /** The names of all password fields. {@code FormTemplatesTest} holds the templates to them. */
  static final Set<String> PASSWORDS = Set.of("password", "current", "repeated");

  static PostedForm ofUrlEncoded(String action, InputStream body) throws IOException {
    var decoder = new QueryStringDecoder(new String(body.readAllBytes(), UTF_8), false);
    try {
      return of(action, /* multipart= */ false, decoder.parameters(), List.of());
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid("web.malformed");
    }
  }

  static PostedForm ofMultipart(String action, Form form) throws IOException {
    List<String> files =
        form.files().stream().map(file -> file.fileName() + "/" + file.size()).toList();
    return of(action, /* multipart= */ true, form.typedValues(), files);
  }

  private static PostedForm of(
      String action, boolean multipart, Map<String, List<String>> sent, List<String> files) {
    var fields = new LinkedHashMap<>(sent);
    Optional<FormStamp> stamp =
        Optional.ofNullable(fields.remove(FormStamp.FIELD)).flatMap(v -> FormStamp.parse(v.get(0)));
    boolean withPassword = fields.keySet().removeAll(PASSWORDS);
    return new PostedForm(
        action,
        multipart,
        stamp.orElse(new FormStamp(Viewer.VISITOR.id(), "")),
        fields,
        !withPassword && files.isEmpty(),
        stamp.map(unused -> fingerprint(action, sent, files)));
  }

  /** Text by text, since all of them as one would be several more copies of a large form. */
  private static String fingerprint(
      String action, Map<String, List<String>> sent, List<String> files) {
    var digest = DigestUtils.getSha256Digest();
    Stream.concat(
            Stream.concat(Stream.of(action), files.stream()),
            sent.entrySet().stream()
                .flatMap(
                    field -> field.getValue().stream().flatMap(v -> Stream.of(field.getKey(), v))))
        .forEach(text -> digest.update(DigestUtils.sha256(text)));
    return HexFormat.of().formatHex(digest.digest());
  }

  /** About what it takes in memory. */
  int bytes() {
    int overhead = 100;
    return fields.entrySet().stream()
        .flatMap(field -> field.getValue().stream().map(v -> field.getKey().length() + v.length()))
        .mapToInt(length -> overhead + 2 * length)
        .sum();
  }
}
