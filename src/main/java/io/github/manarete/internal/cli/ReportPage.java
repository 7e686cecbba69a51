package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.files.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/**
 * A report's page, which needs no other file. Its own script builds it from the data in it, and sets users' text only
 * as text.
 */
final class ReportPage {
    private static final String PAGE = "index.html";
    /** Tells an earlier report, which may be replaced, from somebody's own page. */
    private static final String MARK = "<meta name=\"generator\" content=\"Manarete\">";

    private final Path file;

    /** @throws InputException if the page would take the place of anything but an earlier report */
    ReportPage(Path folder) {
        this.file = folder.resolve(PAGE);
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "this is a file, not a folder", "Give --report a folder.");
        }
        if (Files.exists(file) && !isReport()) {
            throw new InputException(
                    file.toString(),
                    "this file is not an earlier report, so it was left alone",
                    "Move it, or give --report another folder.");
        }
    }

    private boolean isReport() {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(1_000), StandardCharsets.UTF_8).contains(MARK);
        } catch (IOException e) {
            return false;
        }
    }

    /** JSON has "<" only inside strings, where an escape means the same and cannot end the element. */
    static String data(String kind, String json) {
        return "<script type=\"application/json\" class=\"" + kind + "\">" + json.replace("<", "\\u003c")
                + "</script>\n";
    }

    /**
     * Writes it, and returns where.
     *
     * @param charts HTML to go above the list of games
     * @param games their {@link #data}
     */
    Path write(ObjectNode summary, String charts, List<String> games) {
        String script = resource("report.js");
        String style = resource("report.css");
        String[] page = resource("report.html")
                .replace(
                        "@policy",
                        "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style)
                                + "; img-src data:")
                .replace("@style", style)
                .replace("@script", script)
                .split("@charts|@data", -1);
        String head = page[0] + charts + page[1] + data("summary", Json.write(summary));
        try {
            AtomicFiles.write(file, head + String.join("", games) + page[2]);
        } catch (IOException e) {
            throw new InputException(
                    file.toString(),
                    0,
                    0,
                    "cannot write the report",
                    "Check the folder, its permissions and the room on the disk.",
                    e);
        }
        return file;
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
            // A browser hashes the text after it has made every line ending a line feed.
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String text) {
        try {
            return "'sha256-"
                    + Base64.getEncoder()
                            .encodeToString(
                                    MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)))
                    + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
