package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Arithmetic.notBelowZero;
import static io.github.manarete.effect.Arithmetic.product;
import static io.github.manarete.effect.Combat.entersAttacking;
import static io.github.manarete.effect.Copies.createCopy;
import static io.github.manarete.effect.Entering.tapped;
import static io.github.manarete.effect.Flow.either;
import static io.github.manarete.effect.Planeswalkers.getEmblem;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Tokens.createTogether;
import static io.github.manarete.effect.Tokens.sized;

import io.github.manarete.effect.Entering;
import io.github.manarete.effect.Tokens;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Hint;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Shape;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.parse.DefinedPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Worded;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import io.github.manarete.internal.model.state.TokenReferences;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creating tokens (111), and the words for what a token or permanent is. */
public final class TokenPhrases {
    private static final Amount ONE = number(1);

    /** A token whose size may have to be worked out. */
    private record Token(CardDefinition definition, Shape.@Nullable Size size) {
        Token with(UnaryOperator<Characteristics> change) {
            return new Token(CardDefinition.of(change.apply(definition.faces().get(0))), size);
        }
    }

    private TokenPhrases() {}

    /** "2/2", "X/X". */
    public static Phrase<Shape.Size> size() {
        return Phrase.figures("(\\d{1,4}|x)/(\\d{1,4}|x)", text -> text.split("/"))
                .map((d, parts) -> new Shape.Size(part(d, parts[0]), part(d, parts[1])));
    }

    private static Amount part(Discourse d, String text) {
        return text.equals("x") ? d.quantities().valueOfX() : number(Integer.parseInt(text));
    }

    public static void define(Grammar g) {
        Phrase<List<Color>> colors =
                new Phrase<List<Color>>().add("#", g.color.oneOrJoinedBy("and")).is("colorless", List.of());
        Phrase<TypeLine> supertype = Phrase.of("legendary|snow|basic").map((d, word) -> TypeLine.of(word));
        Phrase<TypeLine> type =
                new Phrase<TypeLine>().add("#", supertype).add("#", TypeWord.phrase(), (d, word) -> word.typeLine());
        Phrase<TypeLine> types = new Phrase<>();
        types.add("#", type).add("# #", type, types, (d, first, rest) -> first.plus(rest));
        g.shape.add(
                "# # # #",
                supertype.orElse(TypeLine.NONE),
                size().optional(),
                colors.optional(),
                types,
                (d, first, size, color, line) -> new Shape(size.orElse(null), color.orElse(null), first.plus(line)));
        creating(g);
    }

    private static void creating(Grammar g) {

        Phrase<Token> token = token(g);
        Phrase<List<Entering.Detail>> manner = new Phrase<List<Entering.Detail>>()
                .add("(that 's|that are) #", g.details)
                .add("#", g.details);
        Phrase<List<Entering.Detail>> before = new Phrase<List<Entering.Detail>>()
                .is("tapped", List.of(tapped()))
                .is("tapped and attacking", List.of(tapped(), entersAttacking()))
                .is("", List.of());
        Phrase<Order> order = new Phrase<Order>()
                .add(
                        "# # # #",
                        g.count,
                        before,
                        token,
                        manner,
                        (d, count, first, made, more) -> new Order(
                                count,
                                made,
                                Stream.concat(first.stream(), more.stream()).toList()))
                .add(
                        "a number of # # equal to #",
                        before,
                        token,
                        g.amount,
                        (d, details, made, count) -> new Order(count, made, details))
                .add(
                        "# , a # #",
                        g.name,
                        token,
                        manner,
                        (d, name, made, details) -> new Order(ONE, made.with(face -> face.withName(name)), details));
        Phrase<List<AbilityDefinition>> later = new Phrase<List<AbilityDefinition>>()
                .add(
                        ". (it has|they have|the token has|that token has|the tokens have|those tokens have"
                                + "|each of those tokens has) #",
                        g.granted.having(words -> words.stream().anyMatch(word -> word.startsWith("\""))))
                .is("", List.of());
        Phrase<Map.Entry<List<Modification>, List<Entering.Detail>>> copying = new Phrase<
                        Map.Entry<List<Modification>, List<Entering.Detail>>>()
                .add(
                        "# #",
                        g.exceptions,
                        new Phrase<List<Entering.Detail>>()
                                .add(
                                        "(and that 's|. the token enters|. the tokens enter|. that token enters|. it enters) #",
                                        g.details)
                                .is("", List.of()),
                        (d, exceptions, details) -> Map.entry(exceptions, details));
        Phrase<Amount> where = new Phrase<Amount>()
                .add(", where x is #", g.amount, (d, value) -> {
                    d.quantities().defineX(notBelowZero(value));
                    return ONE;
                })
                .add("#", g.times);
        verbs(g, before, order, later, copying, where);
    }

    private static void verbs(
            Grammar g,
            Phrase<List<Entering.Detail>> before,
            Phrase<Order> order,
            Phrase<List<AbilityDefinition>> later,
            Phrase<Map.Entry<List<Modification>, List<Entering.Detail>>> copying,
            Phrase<Amount> where) {

        g.action
                .add("create* # # #", order.oneOrJoinedBy("and"), where, later, (d, orders, times, abilities) -> {
                    Effect creating = createTogether(orders.stream()
                            .map(each -> each.effect(d, times, abilities))
                            .toArray(Effect[]::new));
                    boolean several = orders.size() > 1
                            || !product(orders.get(0).count(), times).equals(ONE);
                    d.lastCreated(
                            orders.size() == 1
                                    ? count -> new Order(
                                                    count,
                                                    orders.get(0).token(),
                                                    orders.get(0).details())
                                            .effect(d, ONE, abilities)
                                    : null);
                    return d.results()
                            .bringing(Mention.of(both(), Mention.Role.OTHER, several, nouns(orders)), creating);
                })
                .add(
                        "create* #",
                        order.worded().joinedBy("or"),
                        (d, orders) -> created(
                                d,
                                false,
                                either(
                                        d.actor(),
                                        orders.stream().map(Worded::text).toList(),
                                        orders.stream()
                                                .map(each -> each.value().effect(d, ONE, List.of()))
                                                .toList())))
                .add(
                        "create* # # token* (that 's a copy|that are copies) of # #",
                        g.count,
                        before,
                        g.objects,
                        copying,
                        (d, count, details, original, how) -> {
                            Entering.Detail[] manner = Stream.concat(details.stream(), how.getValue().stream())
                                    .toArray(Entering.Detail[]::new);
                            Selector model = original.known();
                            Function<Amount, Effect> copies =
                                    many -> createCopy(d.actors(), many, model, how.getKey(), manner);
                            d.lastCreated(copies);
                            return created(
                                    d,
                                    !count.equals(ONE) || original.plural() || d.severalActors(),
                                    copies.apply(count));
                        })
                .add(
                        "create* # of those tokens",
                        g.count,
                        (d, count) -> created(d, !count.equals(ONE), d.createAgain(count)))
                .add(
                        "get* an emblem with #",
                        g.quotation.oneOrJoinedBy("and"),
                        (d, abilities) -> getEmblem(
                                d.actors(),
                                abilities.stream().flatMap(List::stream).toArray(AbilityDefinition[]::new)));
    }

    private static Set<Noun> nouns(List<Order> orders) {
        Set<Noun> nouns = new HashSet<>(Set.of(Sort.TOKEN, Hint.DESCRIBED));
        for (Order order : orders) {
            TypeLine line = order.token().definition().faces().get(0).typeLine();
            line.types().forEach(type -> nouns.add(new Noun.OfType(type)));
            line.subtypes().forEach(subtype -> nouns.add(new Noun.OfSubtype(subtype)));
        }
        return nouns;
    }

    static Effect created(Discourse d, boolean several, Effect creating) {
        return d.results().bringing(Mention.of(both(), Mention.Role.OTHER, several, Set.of(Sort.TOKEN)), creating);
    }

    private record Order(Amount count, Token token, List<Entering.Detail> details) {
        Effect effect(Discourse d, Amount times, List<AbilityDefinition> more) {
            CardDefinition whole = more.isEmpty()
                    ? token.definition()
                    : token.with(face -> face.plusAbilities(more)).definition();
            Effect creating =
                    Tokens.create(d.actors(), product(count, times), whole, details.toArray(Entering.Detail[]::new));
            Shape.Size size = token.size();
            return size == null ? creating : sized(creating, size.power(), size.toughness());
        }
    }

    /** A token whose size is printed. */
    public static Phrase<CardDefinition> fixed(Grammar g) {
        return token(g).map((d, token) -> {
            Misreading.unless(token.size() == null, "its size has to be worked out");
            return token.definition();
        });
    }

    private static Phrase<Token> token(Grammar g) {
        Phrase<Token> bare = new Phrase<Token>()
                .add("# token*", g.shape, TokenPhrases::of)
                .add("# token*", DefinedPhrases.token(), (d, token) -> new Token(token, null))
                .add(
                        "# role token*",
                        Phrase.of("cursed|monster|royal|sorcerer|virtuous|wicked|young hero"),
                        (d, role) -> new Token(Tokens.token(role + " role"), null));
        Phrase<UnaryOperator<Characteristics>> more = new Phrase<UnaryOperator<Characteristics>>()
                .add("named #", g.name, (d, name) -> face -> face.withName(name))
                .add("with #", g.granted, (d, abilities) -> face -> face.plusAbilities(abilities));
        return new Phrase<Token>().add("# #", bare, more.repeated(), (d, token, changes) -> {
            Token whole = token;
            for (UnaryOperator<Characteristics> change : changes) {
                whole = whole.with(change);
            }
            return whole;
        });
    }

    private static Token of(Discourse d, Shape shape) {
        Shape.Size size = shape.size();
        if (size == null && shape.types().types().isEmpty() && shape.colors() == null) {
            return new Token(
                    Misreading.ifRejected(() -> TokenReferences.resolve(
                            Tokens.token(String.join(" ", shape.types().subtypes())),
                            d.face().defined().glossary().terms())),
                    null);
        }
        Misreading.unless(!shape.types().types().isEmpty(), "the token has no card type");
        String name = TokenReferences.nameFor(shape.types());
        Characteristics face = Characteristics.NONE
                .withName(name)
                .withTypeLine(shape.types())
                .withColors(Objects.requireNonNullElse(shape.colors(), List.of()));
        if (size != null
                && size.power() instanceof Amount.Fixed power
                && size.toughness() instanceof Amount.Fixed toughness) {
            return new Token(CardDefinition.of(face.withPowerAndToughness(power.number(), toughness.number())), null);
        }
        return new Token(CardDefinition.of(face), size);
    }
}
