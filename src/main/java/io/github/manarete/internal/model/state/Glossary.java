package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keywords, other terms and dungeons that one rule base defines. Immutable and safe to share between threads. */
public final class Glossary {
    public static final Glossary EMPTY = new Glossary(List.of(), Set.of());

    private final List<Keyword> keywords;
    private final Set<String> counters;
    private final List<CardDefinition> dungeons;
    private final DefinedTerms terms;

    /** By id, the keywords that stand for more than their name. */
    private final Map<String, Keyword> meaningful = new HashMap<>();

    /** By their text, the references with a number or cost that have been looked up. */
    private final Map<String, Optional<Keyword>> valued = new ConcurrentHashMap<>();

    /**
     * A keyword that has no cost or number.
     *
     * @param name as cards print it
     */
    public record Keyword(String name, List<AbilityDefinition> abilities) {
        public Keyword {
            abilities = List.copyOf(abilities);
        }

        /** Its name as {@link AbilityDefinition#keyword()} has it. */
        public String id() {
            return KeywordReferences.id(name);
        }

        /** Instructions are for an instant or sorcery alone, and there replace what functions on the battlefield. */
        public List<AbilityDefinition> on(TypeLine holder) {
            if (abilities.stream().noneMatch(Keyword::instructs)) {
                return abilities;
            }
            boolean spell =
                    holder.types().contains(CardType.INSTANT) || holder.types().contains(CardType.SORCERY);
            List<AbilityDefinition> fitting = abilities.stream()
                    .filter(ability -> spell ? !ability.zones().equals(List.of(Zone.BATTLEFIELD)) : !instructs(ability))
                    .toList();
            return fitting.isEmpty() ? List.of(KeywordReferences.to(name)) : fitting;
        }

        private static boolean instructs(AbilityDefinition ability) {
            return ability.behavior() instanceof Behavior.Spell;
        }
    }

    /** @param counters the ids of the keywords that a counter can be (122.1b) */
    public Glossary(Collection<Keyword> keywords, Set<String> counters) {
        this(keywords, counters, DefinedTerms.NONE, List.of());
    }

    private Glossary(
            Collection<Keyword> keywords, Set<String> counters, DefinedTerms terms, List<CardDefinition> dungeons) {
        this.terms = terms;
        this.dungeons = dungeons;
        this.keywords = List.copyOf(keywords);
        this.counters = Set.copyOf(counters);
        for (Keyword keyword : keywords) {
            if (!keyword.abilities().equals(List.of(KeywordReferences.to(keyword.name())))) {
                meaningful.put(keyword.id(), keyword);
            }
        }
    }

    /** A board that knows the rule base that its game is played under. */
    public interface Known {
        Glossary glossary();
    }

    /** That of a game; an empty one for a board that is no game's. */
    public static Glossary of(Board game) {
        return BoardProxy.behind(game) instanceof Known known ? known.glossary() : EMPTY;
    }

    public Glossary with(DefinedTerms value) {
        return new Glossary(keywords, counters, value, dungeons);
    }

    public DefinedTerms terms() {
        return terms;
    }

    public KnownSubtypes subtypes() {
        return terms.subtypes();
    }

    /** The ids of all its keywords, also of those with a number or cost. */
    public List<String> keywordIds() {
        return Stream.concat(
                        keywords.stream().map(Keyword::id),
                        terms.keywords().stream().map(DefinedTerms.ValuedKeyword::id))
                .distinct()
                .toList();
    }

    /** Whether this is one of its keywords, alone or with a number or mana cost: "kindle", "kindle 2". */
    public boolean knowsKeyword(String text) {
        return keywordIds().contains(KeywordReferences.withoutValues(text));
    }

    /** Whether this is one of its keywords with just the values that it has, so that an object can be given it. */
    public boolean canGive(String text) {
        String id = KeywordReferences.id(text);
        return keywords.stream().anyMatch(keyword -> keyword.id().equals(id))
                || withValues(id).isPresent();
    }

    /** Those that have no cost or number. */
    public List<Keyword> keywords() {
        return keywords;
    }

    public List<CardDefinition> dungeons() {
        return dungeons;
    }

    public Glossary withDungeons(List<CardDefinition> value) {
        return new Glossary(
                keywords, counters, terms, value.stream().map(this::resolve).toList());
    }

    public Set<String> counters() {
        return counters;
    }

    /** The card with what its keywords stand for in place of references to them; the same instance if it has none. */
    public CardDefinition resolve(CardDefinition described) {
        CardDefinition card = TokenReferences.resolve(described, terms);
        return card.faces().stream().anyMatch(face -> refersToAny(face.abilities()))
                ? new CardDefinition(
                        card.name(),
                        card.layout(),
                        card.faces().stream().map(this::resolve).toList(),
                        card.statedIdentity())
                : card;
    }

    public Characteristics resolve(Characteristics face) {
        return face.withAbilities(resolve(face.abilities(), face.typeLine()));
    }

    /** Resolving what is already resolved changes nothing. */
    public List<AbilityDefinition> resolve(List<AbilityDefinition> abilities, TypeLine holder) {
        List<AbilityDefinition> resolved = new ArrayList<>();
        for (AbilityDefinition ability : abilities) {
            Keyword keyword = meaningOf(ability);
            if (keyword == null) {
                resolved.add(ability);
            } else {
                keyword.on(holder).forEach(meant -> resolved.add(KeywordReferences.adjusted(meant, ability)));
            }
        }
        return resolved;
    }

    private @Nullable Keyword meaningOf(AbilityDefinition ability) {
        if (!KeywordReferences.is(ability)) {
            return null;
        }
        return KeywordReferences.hasValues(ability)
                ? withValues(ability.keyword()).orElse(null)
                : meaningful.get(ability.text());
    }

    /** What such as "kindle 2" or "ward {1}" stands for, if it is a keyword that can have those values. */
    public Optional<Keyword> withValues(String text) {
        return valued.computeIfAbsent(KeywordReferences.id(text), this::lookUp);
    }

    private Optional<Keyword> lookUp(String text) {
        Matcher parts = KeywordReferences.WITH_VALUES.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            Amount amount = parts.group(2) == null ? null : new Amount.Fixed(Integer.parseInt(parts.group(2)));
            Cost cost = parts.group(3) == null
                    ? null
                    : Cost.of(ManaCost.of(parts.group(3).toUpperCase(Locale.ROOT)));
            return terms.keywords().stream()
                    .filter(keyword -> keyword.id().equals(parts.group(1))
                            && keyword.numbered() == (amount != null)
                            && keyword.costed() == (cost != null))
                    .findFirst()
                    .map(keyword -> new Keyword(keyword.name(), keyword.with(amount, cost)));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Whether there is anything to resolve among these. */
    public boolean refersToAny(List<AbilityDefinition> abilities) {
        for (int place = 0; place < abilities.size(); place++) {
            if (meaningOf(abilities.get(place)) != null) {
                return true;
            }
        }
        return false;
    }
}
