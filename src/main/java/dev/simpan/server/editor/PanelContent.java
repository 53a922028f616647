package dev.simpan.server.editor;

/** A panel as it is now. One that is not finished follows its events. */
public record PanelContent(String slug, EditorPanel panel, String html, boolean finished) {
  public String url() {
    return "/admin/problems/" + slug + "/edit/panels/" + panel.key();
  }
}
