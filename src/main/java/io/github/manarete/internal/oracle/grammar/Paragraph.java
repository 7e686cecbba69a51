package io.github.manarete.internal.oracle.grammar;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One paragraph of a face's text.
 *
 * @param number tells its notes from those of the face's other paragraphs
 */
public final class Paragraph {
    /** Far more words than any card has in one paragraph. It also bounds how deeply phrases nest. */
    private static final int MOST_WORDS = 250;

    private static final int MOST_ATTEMPTS = 120;

    private final Face face;
    private final int number;
    private final String text;
    private final List<Word> words;
    private final Parser parser;
    private @Nullable String fault;

    public Paragraph(Face face, int number, String text) {
        this.face = face;
        this.number = number;
        this.text = text;
        this.words = Word.split(text);
        this.parser = new Parser(words, face.ownNames(), face.defined());
    }

    /** What all its words mean as this phrase; nothing if they are no such phrase, or have no sure meaning. */
    public <T> Optional<T> as(Phrase<T> phrase) {
        if (words.size() > MOST_WORDS) {
            fault = "it has more than " + MOST_WORDS + " words";
            return Optional.empty();
        }
        Meaning<T> meaning = parser.whole(phrase).orElse(null);
        Trail trail = new Trail();
        for (int attempt = 0; meaning != null && attempt < MOST_ATTEMPTS; attempt++) {
            Face.Links links = face.links();
            try {
                return Optional.of(Discourse.bind(meaning, face, text, trail));
            } catch (Misreading | IllegalArgumentException e) {
                face.restore(links);
                fault = fault == null ? e.getMessage() : fault;
                if (!trail.advance()) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    /** Why words that fit the grammar have no sure meaning; empty if they did not fit. */
    public String fault() {
        return Objects.requireNonNullElse(fault, "");
    }

    /** The text from the first word that no phrase could take, to the end of its sentence. */
    public String unread() {
        if (fault != null || words.isEmpty()) {
            return text;
        }
        int first = Math.min(parser.furthest(), words.size() - 1);
        while (first > 0
                && !Character.isLetterOrDigit(words.get(first).written().charAt(0))
                && words.get(first).written().length() == 1) {
            first--;
        }
        int end = text.indexOf(". ", words.get(first).start());
        return text.substring(words.get(first).start(), end < 0 ? text.length() : end + 1);
    }
}
