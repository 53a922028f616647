package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** A multipart body, as a browser or curl builds it. */
public final class Multipart {
  private static final String BOUNDARY = "----simpan-test-boundary";
  public static final String TYPE = "multipart/form-data; boundary=" + BOUNDARY;

  private final ByteArrayOutputStream parts = new ByteArrayOutputStream();

  public Multipart field(String name, Object value) {
    return part("name=\"" + name + "\"", value.toString().getBytes(UTF_8));
  }

  public Multipart file(String name, String fileName, String content) {
    return file(name, fileName, content.getBytes(UTF_8));
  }

  public Multipart file(String name, String fileName, byte[] content) {
    return part("name=\"" + name + "\"; filename=\"" + fileName + "\"", content);
  }

  public byte[] bytes() {
    var body = new ByteArrayOutputStream();
    body.writeBytes(parts.toByteArray());
    body.writeBytes(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
    return body.toByteArray();
  }

  private Multipart part(String disposition, byte[] content) {
    String head =
        "--%s\r\nContent-Disposition: form-data; %s\r\n\r\n".formatted(BOUNDARY, disposition);
    parts.writeBytes(head.getBytes(UTF_8));
    parts.writeBytes(content);
    parts.writeBytes("\r\n".getBytes(UTF_8));
    return this;
  }
}
