package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.anyOf;
import static io.github.manarete.effect.Filters.basic;
import static io.github.manarete.effect.Filters.isCommander;
import static io.github.manarete.effect.Filters.isToken;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Filters.ofPermanentType;
import static io.github.manarete.effect.Selectors.became;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Selectors.host;
import static io.github.manarete.effect.Selectors.self;

import io.github.manarete.effect.Filters;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.bind.Description;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Hint;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Preference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nouns with their adjectives, and lists of them: "nontoken artifact creature", "instant or sorcery card". */
public final class Descriptions {
    /** The noun after the types, which says what sort of object it is. */
    private record Head(@Nullable Noun noun, Zone zone, List<Filter> filters, boolean plural) {
        static final Head NONE = new Head(null, Zone.BATTLEFIELD, List.of(), false);

        boolean absent() {
            return noun == null;
        }
    }

    /** One member of a list. */
    private record Term(List<Filter> adjectives, List<TypeWord> types, Head head) {
        boolean bare() {
            return types.isEmpty() && head.absent();
        }

        Optional<TypeWord> lastType() {
            return types.isEmpty() ? Optional.empty() : Optional.of(types.get(types.size() - 1));
        }
    }

    /** Stands among the adjectives for "other", whose meaning depends on the noun. */
    private static final Filter OTHER = another();

    private Descriptions() {}

    public static void define(Grammar g) {
        Phrase<TypeWord> type = TypeWord.phrase();
        Phrase<List<TypeWord>> types = new Phrase<>();
        types.add("# #", type, types, (d, first, rest) -> {
                    Misreading.unless(!first.plural(), "a plural is no adjective");
                    return Stream.concat(Stream.of(first), rest.stream()).toList();
                })
                .add("#", type, (d, only) -> List.of(only));
        Phrase<List<Filter>> adjectives = adjectives(g);
        Phrase<Head> head = heads();
        Phrase<Term> term = new Phrase<Term>()
                .add("# # #", adjectives, types, head, (d, before, kinds, noun) -> new Term(before, kinds, noun))
                .add("# #", adjectives, types, (d, before, kinds) -> new Term(before, kinds, Head.NONE))
                .add("# #", adjectives, head, (d, before, noun) -> new Term(before, List.of(), noun));
        Phrase<Term> member = new Phrase<Term>()
                .add("#", term)
                .add("#", g.adjective, (d, only) -> new Term(List.of(only), List.of(), Head.NONE));
        Phrase<List<Term>> terms = new Phrase<>();
        terms.add("# [,] (or|and|and/or) #", member, term, (d, first, last) -> List.of(first, last))
                .add("# , #", member, terms, (d, first, rest) -> Stream.concat(Stream.of(first), rest.stream())
                        .toList());
        Phrase<Description> nominal = new Phrase<Description>()
                .add("#", term, (d, only) -> of(d, List.of(only)))
                .add("#", terms, Descriptions::of)
                .yields(Preference.SHARED_BY_LIST);
        Phrase<UnaryOperator<Description>> narrowing = new Phrase<UnaryOperator<Description>>()
                .add("#", g.narrowing)
                .add("#", g.qualifier, (d, filter) -> description -> description.and(filter));
        g.description.add("# #", nominal, narrowing.aside().repeated(), (d, noun, after) -> {
            Description description = noun;
            for (UnaryOperator<Description> change : after) {
                description = change.apply(description);
            }
            return description;
        });
    }

    private static Phrase<List<Filter>> adjectives(Grammar g) {
        Phrase<Filter> one = new Phrase<Filter>()
                .add("#", g.adjective.joinedBy("(or|and/or)"), (d, any) -> anyOf(any.toArray(Filter[]::new)))
                .add("#", g.color.joinedBy("and"), (d, colors) -> {
                    throw new Misreading("it could be both colors or either");
                })
                .add("#", g.adjective)
                .add("# ,", g.adjective.beginning(word -> word.text().startsWith("non")))
                .is("other", OTHER);
        return one.repeated();
    }

    private static Phrase<Head> heads() {
        Phrase<Head> head = new Phrase<>();
        for (boolean plural : List.of(false, true)) {
            String s = plural ? "s" : "";
            head.is("permanent" + s, new Head(Sort.PERMANENT, Zone.BATTLEFIELD, List.of(), plural))
                    .is("token" + s, new Head(Sort.TOKEN, Zone.BATTLEFIELD, List.of(isToken()), plural))
                    .is("commander" + s, new Head(Sort.COMMANDER, Zone.BATTLEFIELD, List.of(isCommander()), plural))
                    .is("card" + s, new Head(Sort.CARD, Zone.NOWHERE, List.of(), plural))
                    .is("permanent card" + s, new Head(Sort.CARD, Zone.NOWHERE, List.of(ofPermanentType()), plural))
                    .is("source" + s, new Head(Sort.SOURCE, Zone.NOWHERE, List.of(), plural))
                    .is("spell" + s, new Head(Sort.SPELL, Zone.STACK, List.of(), plural))
                    .is("permanent spell" + s, new Head(Sort.SPELL, Zone.STACK, List.of(ofPermanentType()), plural))
                    .is("outlaw" + s, new Head(Noun.CREATURE, Zone.BATTLEFIELD, List.of(outlaw()), plural));
        }
        return head;
    }

    /** Rule 700.12. */
    static Filter outlaw() {
        return anyOf(Stream.of("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")
                .map(Filters::ofType)
                .toArray(Filter[]::new));
    }

    /** The first member's adjectives and the last one's noun serve the members that have none. */
    private static Description of(Discourse d, List<Term> terms) {
        Term first = terms.get(0);
        Term last = terms.get(terms.size() - 1);
        boolean other = first.adjectives().contains(OTHER);
        List<Filter> leading = first.adjectives().stream()
                .filter(adjective -> !adjective.equals(OTHER))
                .toList();
        boolean ownAdjectives = keepsAdjectives(first, last)
                || terms.stream().skip(1).anyMatch(term -> !term.adjectives().isEmpty());
        Head shared = last.types().isEmpty() && last.adjectives().isEmpty() ? Head.NONE : last.head();
        Misreading.unless(
                terms.stream().noneMatch(Term::bare) || shared.zone() != Zone.BATTLEFIELD, "an adjective has no noun");
        // In "Assassin card or card with flashback", the last member would take in the first.
        Misreading.unless(
                terms.size() == 1
                        || !shared.equals(Head.NONE)
                        || first.head().absent()
                        || !first.head().equals(last.head()),
                "what follows may describe only the last of them");
        Set<Noun> nouns = new HashSet<>();
        List<Description.Kind> kinds = new ArrayList<>();
        for (Term term : terms) {
            Head head = term.head().absent() ? shared : term.head();
            List<Filter> filters = new ArrayList<>(ownAdjectives ? term.adjectives() : leading);
            if (other) {
                filters.remove(OTHER);
            }
            Stream.concat(sharedSubtype(first, term), typesOf(term, last)).forEach(word -> {
                filters.add(word.filter());
                word.nouns().forEach(nouns::add);
            });
            filters.addAll(term.head().absent() && !narrows(head, term, last) ? List.of() : head.filters());
            nouns.addAll(nounsOf(head, term.types().isEmpty()));
            kinds.add(new Description.Kind(head.zone(), filters));
        }
        boolean plural = last.head().absent()
                ? last.types().get(last.types().size() - 1).plural()
                : last.head().plural();
        Misreading.unless(!plural || !joinsOneToAGroup(first, last), "it joins one creature to a group");
        boolean ownPlurals = terms.stream()
                .allMatch(term -> term.head().absent()
                        && term.lastType().filter(TypeWord::mayBePlural).isPresent());
        Description description = new Description(kinds, plural || ownPlurals, nouns, null, false);
        Misreading.unless(
                !description.of(Zone.BATTLEFIELD)
                        || Collections.disjoint(
                                nouns, List.of(new Noun.OfType(CardType.INSTANT), new Noun.OfType(CardType.SORCERY))),
                "it is no permanent");
        return other ? otherThanLatest(d, description) : description;
    }

    /** Whether the first member's adjectives are its alone. */
    private static boolean keepsAdjectives(Term first, Term last) {
        // A repeated noun begins a phrase of its own: "enchanted creature or enchantment creature".
        boolean repeated = first.head().equals(last.head())
                && (!first.head().absent() || first.lastType().equals(last.lastType()));
        // Only a creature can be equipped (301.5).
        return first.bare()
                || repeated
                || first.adjectives().contains(Adjectives.EQUIPPED)
                || (first.adjectives().contains(basic()) && first.types().contains(TypeWord.of("land")));
    }

    /**
     * Whether the last noun narrows an earlier member: both of "Bird or Cleric permanent cards" are permanent cards.
     */
    private static boolean narrows(Head head, Term term, Term last) {
        return head.noun() == Sort.TOKEN
                || (head.filters().contains(ofPermanentType())
                        && !last.types().isEmpty()
                        && term.types().stream().allMatch(TypeWord::subtype));
    }

    /** In "Adventure instant or sorcery" both are Adventures, since the subtype is one of both types (205.3k). */
    private static Stream<TypeWord> sharedSubtype(Term first, Term term) {
        if (first.types().size() != 2
                || term.types().size() != 1
                || term.types().get(0).subtype()) {
            return Stream.empty();
        }
        TypeWord subtype = first.types().get(0);
        List<Noun> types =
                List.of(first.types().get(1).noun(), term.types().get(0).noun());
        return subtype.subtype() && subtype.nouns().toList().containsAll(types) ? Stream.of(subtype) : Stream.empty();
    }

    /** In "Goblin or Orc creature" both are creatures. */
    private static Stream<TypeWord> typesOf(Term term, Term last) {
        boolean shares = term.head().absent()
                && term.types().size() == 1
                && last.types().size() == 2
                && term.types().get(0).subtype()
                && !term.types().get(0).plural()
                && last.types().get(0).subtype()
                && !last.types().get(1).subtype()
                && term.types().get(0).nouns().anyMatch(last.types().get(1).noun()::equals);
        return Stream.concat(
                term.types().stream(), shares ? Stream.of(last.types().get(1)) : Stream.empty());
    }

    private static List<Noun> nounsOf(Head head, boolean untyped) {
        List<Noun> nouns = new ArrayList<>();
        if (head.noun() != null) {
            nouns.add(head.noun());
        }
        if (head.zone() == Zone.BATTLEFIELD) {
            nouns.addAll(untyped ? List.of(Sort.PERMANENT, Hint.ANY_TYPE) : List.of(Sort.PERMANENT));
        }
        return nouns;
    }

    /** "Other" and "another" set it apart from the latest thing of its kind, which is usually the object itself. */
    public static Description otherThanLatest(Discourse d, Description description) {
        Predicate<Mention> alike = mention -> mention.role() != Mention.Role.SELF
                && mention.mayBeObject()
                && !mention.moved()
                && sameKind(mention, description);
        Optional<Mention> rival = d.mentions().all().filter(alike).findFirst();
        Optional<Mention> gone = d.mentions()
                .all()
                .filter(mention -> mention.moved()
                        && (mention.role() == Mention.Role.SELF
                                || mention.role() == Mention.Role.CAUSE
                                || (mention.role() == Mention.Role.TARGET
                                        && d.script().resolving())))
                .findFirst();
        if (rival.isEmpty() && gone.isPresent() && description.nouns().contains(Sort.CARD)) {
            // What has just died is a new object in the graveyard, and that is the one that is not meant.
            return description.and(non(among(both(self(), became(gone.get().known())))));
        }
        // Targets are chosen before anything has moved.
        boolean afterMoves =
                description.nouns().contains(Sort.CARD) && d.script().resolving();
        if (rival.isEmpty()) {
            Optional<Selector> sacrificed = afterMoves ? d.results().sacrificedCards() : Optional.empty();
            return description.and(
                    sacrificed.map(cards -> non(among(cards))).orElseGet(() -> otherThanUnnamed(d, description)));
        }
        boolean sure = !couldBeSelf(d, description)
                || rival.get().role() == Mention.Role.TARGET
                || rival.get().role() == Mention.Role.EACH;
        Misreading.unless(sure, "\"other\" could be other than the card or other than what it mentioned");
        Mention other =
                Members.inPlaceOf(d, d.mentions().aside(() -> d.mentions().required(alike)));
        Optional<Selector> moved = afterMoves ? d.results().cardsFrom(other) : Optional.empty();
        return description.and(
                non(among(moved.map(cards -> both(other.known(), cards)).orElse(other.known()))));
    }

    /** Where nothing alike was named, it is other than the card itself or, of creatures, than an Aura's host. */
    private static Filter otherThanUnnamed(Discourse d, Description description) {
        if (!description.of(Zone.BATTLEFIELD)) {
            return OTHER;
        }
        Misreading.unless(
                !d.face().instantOrSorcery() || d.mentions().all().anyMatch(Mention::moved),
                "no permanent has been named to differ from");
        boolean aura = d.face().printed().typeLine().subtypes().contains("Aura");
        return aura && description.nouns().contains(Noun.CREATURE) && !couldBeSelf(d, description)
                ? non(among(host()))
                : OTHER;
    }

    /** In a condition, "another" is other than the card itself, unless that is of another type than what was named. */
    static Description besides(Discourse d, Description description) {
        Predicate<Mention> alike =
                mention -> mention.role() != Mention.Role.SELF && !mention.plural() && sameKind(mention, description);
        boolean typed = description.nouns().stream().anyMatch(Noun.OfType.class::isInstance);
        if (!typed || couldBeSelf(d, description) || d.mentions().all().noneMatch(alike)) {
            return description.and(OTHER);
        }
        return description.and(
                non(among(d.mentions().aside(() -> d.mentions().required(alike)).known())));
    }

    private static boolean couldBeSelf(Discourse d, Description description) {
        return !d.face().named()
                || d.face().types().stream()
                        .anyMatch(type -> description.nouns().contains(new Noun.OfType(type)));
    }

    private static boolean sameKind(Mention mention, Description description) {
        List<Noun> sorts = List.of(Sort.PERMANENT, Sort.CARD, Sort.SPELL);
        boolean sameSort = sorts.stream()
                .anyMatch(sort -> mention.is(sort) && description.nouns().contains(sort));
        return sameSort
                && (mention.is(Hint.ANY_TYPE)
                        || description.nouns().contains(Hint.ANY_TYPE)
                        || sorts.containsAll(description.nouns())
                        || description.nouns().stream().anyMatch(noun -> !sorts.contains(noun) && mention.is(noun)));
    }

    /** As "enchanted creature and other creatures" does, which is two phrases and no list. */
    private static boolean joinsOneToAGroup(Term first, Term last) {
        return !first.equals(last) && last.head().absent() && first.types().equals(List.of(TypeWord.of("creature")));
    }
}
