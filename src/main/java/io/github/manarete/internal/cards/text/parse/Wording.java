package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Person;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one pattern of a phrase means, and how it stands to the phrase's other patterns. */
final class Wording<T> {
    static final String SLOT = "#";

    private final BiFunction<Discourse, Derivation<T>, T> meaning;
    private @Nullable Preference preference;
    private int standing;
    private @Nullable Function<Discourse, Mention> player;

    Wording(BiFunction<Discourse, Derivation<T>, T> meaning) {
        this.meaning = meaning;
    }

    T mean(Discourse discourse, Derivation<T> parts) {
        if (player != null) {
            Person.agree(parts.pattern(), player.apply(discourse));
        }
        return meaning.apply(discourse, parts);
    }

    /** Its own pronouns stand for this player. */
    void speaksOf(Function<Discourse, Mention> value) {
        player = value;
    }

    void declare(@Nullable Preference why, int value) {
        preference = why;
        standing = value;
    }

    @Nullable
    Preference preference() {
        return preference;
    }

    /** Above zero if it prevails, below if it yields. */
    int standing() {
        return standing;
    }
}
