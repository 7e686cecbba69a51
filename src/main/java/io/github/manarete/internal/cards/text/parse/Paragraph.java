package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Face;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Word;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One paragraph of a face's text. */
public final class Paragraph {
    /** Far more words than any card has in one paragraph. It also bounds how deeply phrases nest. */
    private static final int MOST_WORDS = 250;

    /** How many readings are bound at most. */
    private static final int MOST_READINGS = 120;

    /** How many readings are kept for other cards. */
    private static final int MOST_SHARED = 20_000;

    /** A longer paragraph is seldom on two cards. */
    private static final int MOST_WORDS_SHARED = 30;

    private final Face face;

    private final String text;
    private final List<Word> words;
    private final Parser parser;
    private @Nullable String fault;

    /** What a reading means, and what the face then refers to and supplies. */
    private record Outcome<T>(T meaning, Face.Links links) {}

    private record Wanted(String text, Phrase<?> phrase, Face.Outline face) {}

    public Paragraph(Face face, String text) {
        this.face = face;

        this.text = text;
        this.words = Word.split(text);
        this.parser = new Parser(words, face.ownNames(), face.defined());
    }

    /** What all its words mean as this phrase; nothing if they are no such phrase, or have no sure meaning. */
    @SuppressWarnings("unchecked") // A phrase is part of the key of its own outcomes.
    public <T> Optional<T> as(Phrase<T> phrase) {
        fault = null;
        if (words.size() > MOST_WORDS_SHARED || mayNameItsCard()) {
            return read(phrase);
        }
        Map<Object, Object> shared = face.defined().readings();
        Wanted wanted = new Wanted(text, phrase, face.outline());
        if (shared.get(wanted) instanceof Outcome<?> known) {
            face.restore(known.links());
            return Optional.of((T) known.meaning());
        }
        int particulars = face.particulars();
        Optional<T> meaning = read(phrase);
        if (meaning.isPresent() && face.particulars() == particulars && shared.size() < MOST_SHARED) {
            shared.put(wanted, new Outcome<>(meaning.get(), face.links()));
        }
        return meaning;
    }

    private boolean mayNameItsCard() {
        for (List<Word> name : face.ownNames()) {
            if (name.isEmpty() || text.contains(name.get(0).written())) {
                return true;
            }
        }
        return false;
    }

    private <T> Optional<T> read(Phrase<T> phrase) {
        if (words.size() > MOST_WORDS) {
            fault = "it has more than " + MOST_WORDS + " words";
            return Optional.empty();
        }
        Meaning<T> meaning = parser.whole(phrase).orElse(null);
        return meaning == null ? Optional.empty() : onlyReading(meaning);
    }

    /** Binds every reading that no preference rules out. Those that make sense must all mean the same. */
    private <T> Optional<T> onlyReading(Meaning<T> meaning) {
        ReadingChoices choices = parser.choices();
        choices.reset();
        Face.Links before = face.links();
        Outcome<T> sound = null;
        int tried = 0;
        do {
            if (++tried > MOST_READINGS) {
                fault = "it can be read in more than " + MOST_READINGS + " ways";
                return Optional.empty();
            }
            try {
                Outcome<T> outcome = new Outcome<>(Discourse.bind(meaning, face, text), face.links());
                if (sound != null && !sound.equals(outcome)) {
                    fault = "\"" + quoted(choices.parting()) + "\" can be read in more than one way";

                    return Optional.empty();
                }

                sound = outcome;
                choices.accept();

            } catch (Misreading e) {
                fault = fault == null ? e.getMessage() : fault;
            } finally {
                face.restore(before);
            }
        } while (choices.advance());
        if (sound == null) {
            return Optional.empty();
        }
        face.restore(sound.links());
        return Optional.of(sound.meaning());
    }

    private String quoted(Ambiguity<?> ambiguity) {
        int from =
                ambiguity.start() < words.size() ? words.get(ambiguity.start()).start() : text.length();
        int to = ambiguity.end() < words.size() ? words.get(ambiguity.end()).start() : text.length();
        return text.substring(from, to).strip();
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
