package io.github.manarete.internal.cards.text.terms;

import io.github.manarete.effect.Selectors;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Topic;

/** What a group gets is worked out for each member, which is then the "them" and what "other" differs from. */
public final class Members {
    /** The note that holds the member in hand. */
    public static final String NOTE = "member";

    private Members() {}

    /** Words that say what each member of the present subject gets. */
    public static <T> T distributing(Discourse d, Meaning<T> words) {
        if (!d.subject().plural()) {
            return words.in(d);
        }
        d.remember(Topic.DISTRIBUTED, d.subject());
        T meaning = words.in(d);
        d.forget(Topic.DISTRIBUTED);
        return meaning;
    }

    /** The member in hand if this is the group, and otherwise the mention itself. */
    static Mention inPlaceOf(Discourse d, Mention named) {
        if (d.remembered(Topic.DISTRIBUTED)
                .filter(group -> group.known().equals(named.known()))
                .isEmpty()) {
            return named;
        }
        Mention member = Mention.of(Selectors.noted(NOTE), Mention.Role.OTHER, false, named.nouns());
        return d.mentions().find(member::equals).orElse(member);
    }
}
