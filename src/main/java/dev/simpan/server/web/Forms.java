package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.database.Home;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.InvalidFileNameException;
import org.apache.commons.fileupload.MultipartStream.MalformedStreamException;
import org.apache.commons.fileupload.UploadContext;
import org.jspecify.annotations.Nullable;

/** Reads multipart requests as a stream, so that the heap does not grow with an upload. */
@RequestScoped
public class Forms {
  private static final int MAX_PARTS = 20_000;
  private static final int MAX_PART_HEADER_BYTES = 8 * 1024;
  private static final int MAX_NAME_LENGTH = 300;

  private final Home home;
  private final RequestContext context;
  private @Nullable Form read;

  Forms(Home home, RequestContext context) {
    this.home = home;
    this.context = context;
  }

  /** The request's form. Its body is read by whoever asks first. */
  public Form read(InputStream body) throws IOException {
    if (read == null) {
      read = new Form(home);
      try {
        fill(read, body);
      } catch (FileUploadException | MalformedStreamException | InvalidFileNameException e) {
        throw Refusal.invalid("web.not-multipart");
      }
    }
    return read;
  }

  @PreDestroy
  void close() throws IOException {
    if (read != null) {
      read.close();
    }
  }

  private void fill(Form form, InputStream body) throws FileUploadException, IOException {
    var parser = new FileUpload();
    parser.setPartHeaderSizeMax(MAX_PART_HEADER_BYTES);
    var parts =
        parser.getItemIterator(new UploadSource(context.header(HttpHeaders.CONTENT_TYPE), body));
    for (int count = 0; parts.hasNext(); count++) {
      if (count == MAX_PARTS) {
        throw Refusal.tooLarge("web.too-many-parts", MAX_PARTS);
      }
      FileItemStream part = parts.next();
      String fileName = requireNonNullElse(part.getName(), "");
      if (Math.max(part.getFieldName().length(), fileName.length()) > MAX_NAME_LENGTH) {
        throw Refusal.invalid("web.name-too-long", MAX_NAME_LENGTH);
      }
      form.add(part.getFieldName(), fileName, part.openStream());
    }
  }

  private record UploadSource(String getContentType, InputStream getInputStream)
      implements UploadContext {
    @Override
    public String getCharacterEncoding() {
      return UTF_8.name();
    }

    @Override
    public long contentLength() {
      return -1;
    }

    @Override
    @SuppressWarnings("deprecation")
    public int getContentLength() {
      return -1;
    }
  }
}
