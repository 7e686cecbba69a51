package io.github.manarete.internal.cards.text.terms;

import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Selection;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Preference;
import io.github.manarete.internal.game.effects.Distinct;
import io.github.manarete.internal.game.effects.SelectorNodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Objects joined by "and", of which those that a player picks differ from each other and from the rest. */
public final class Lists {
    private Lists() {}

    private sealed interface Member {}

    private record Named(Mention objects) implements Member {}

    private record Picked(Selection selection) implements Member {}

    /** One or more names and selections. */
    public static Phrase<Mention> of(Grammar g, Phrase<Selection> selection) {
        Phrase<Member> member = new Phrase<Member>()
                .add("#", g.definite, (d, objects) -> new Named(objects))
                .add("# [of (their|your) choice]", selection, (d, some) -> new Picked(some))
                .ofActor();
        return new Phrase<Mention>()
                .add("#", member, Lists::alone)
                .add("#", member.joinedBy("and").worded(), (d, members) -> {
                    // In "this card and target land card from your graveyard" both are there, and so is the ability
                    // (113.6m).
                    if (members.text().startsWith("this card and ")
                            && members.text().endsWith(" from your graveyard")) {
                        d.functionsIn(Zone.GRAVEYARD);
                    }
                    return together(d, members.value());
                })
                .yields(Preference.SHARED_BY_LIST);
    }

    private static Mention alone(Discourse d, Member member) {
        return member instanceof Picked some ? some.selection().pick(d) : ((Named) member).objects();
    }

    private static Mention together(Discourse d, List<Member> members) {
        if (d.remembered(Topic.CHOOSING).isPresent()) {
            // Nothing is done to what is merely chosen, so one object may be the choice for several parts.
            return References.together(
                    d, members.stream().map(member -> alone(d, member)).toList());
        }
        List<Mention> named = new ArrayList<>();
        List<SelectorNodes.Picked> picks = new ArrayList<>();
        Set<Noun> nouns = new HashSet<>(Set.of(Sort.PERMANENT));
        for (Member member : members) {
            if (member instanceof Named one) {
                named.add(one.objects());
                nouns.addAll(one.objects().nouns());
            } else if (member instanceof Picked picked) {
                Selection some = picked.selection();
                picks.add(new SelectorNodes.Picked(
                        d.actor(),
                        some.fewest(),
                        some.most(),
                        some.description().selector()));
                nouns.addAll(some.description().nouns());
            }
        }
        if (picks.isEmpty()) {
            return References.together(d, named);
        }

        List<Selector> fixed = named.stream().map(Mention::acted).toList();
        return d.picked(new Distinct(fixed, List.copyOf(picks)), true, nouns);
    }
}
