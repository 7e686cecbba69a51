package io.github.manarete.internal.cards.text.bind;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A word that refers back, such as "it" or "that player".
 *
 * @param fits what it can mean at all
 * @param preferences those that are particular to it, each with the mentions that it favours
 */
public record Pronoun(Predicate<Mention> fits, Map<Salience, Predicate<Mention>> preferences) {
    public static Pronoun of(Predicate<Mention> fits) {
        return new Pronoun(fits, Map.of());
    }

    public Pronoun preferring(Salience preference, Predicate<Mention> favoured) {
        Map<Salience, Predicate<Mention>> more = new EnumMap<>(Salience.class);
        more.putAll(preferences);
        more.put(preference, favoured);
        return new Pronoun(fits, more);
    }

    /** For a preference that goes by how mentions were spoken of, and not by what they are. */
    public Pronoun preferring(Salience preference) {
        return preferring(preference, mention -> true);
    }
}
