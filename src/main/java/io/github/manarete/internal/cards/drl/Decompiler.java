package io.github.manarete.internal.cards.drl;

import io.github.manarete.effect.Entering;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.EnteringNodes;
import io.github.manarete.internal.model.state.Glossary;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the plainest code that makes a value. Arguments are guessed, but a call is kept only if making it gives an
 * equal value, so a bad guess can cost only a way of writing. It belongs to one thread.
 */
final class Decompiler {
    /** The label of an ability whose line will give it one, so that any will do. */
    static final String ANY_LABEL = "\0";

    /** Deeper than any card. It ends a chain of guesses that grow. */
    private static final int DEEPEST = 80;

    private final Recipes recipes;
    private final Glossary glossary;
    private final Map<List<Object>, Optional<Code>> known = new HashMap<>();
    private int depth;

    private record Call(Factory factory, List<@Nullable Object> arguments, Object made) {}

    /** The code for some abilities in a row: one ability, or a list. */
    record Run(Code code, int size, boolean list) {}

    Decompiler(Recipes recipes, Glossary glossary) {
        this.glossary = glossary;
        this.recipes = recipes;
    }

    /** Empty if the vocabulary cannot make it. */
    Optional<Code> code(@Nullable Object value, Type type) {
        if (value == null) {
            return Optional.of(Code.word("null").heavier(1));
        }
        if (value instanceof List<?> items) {
            return each(items, Factory.element(type)).map(codes -> Code.call("List.of", codes));
        }
        if (!ClassUtils.primitiveToWrapper(Factory.raw(type)).isInstance(value) || depth > DEEPEST) {
            return Optional.empty();
        }
        Optional<Code> literal = literal(value);
        if (literal.isPresent()) {
            return literal;
        }
        // An ability's own hash is that of its label, which many share.
        List<Object> key = List.of(value, type, value instanceof AbilityDefinition one ? one.behavior() : "");
        // It is empty meanwhile, so that no value is made out of itself.
        Optional<Code> code = known.putIfAbsent(key, Optional.empty());
        if (code == null) {
            depth++;
            code = value instanceof AbilityDefinition ability
                    ? ability(ability)
                    : plainest(value, Factory.raw(type), value::equals);
            if (code.isEmpty() && value instanceof EnteringNodes.Amending) {
                // The compiler takes these out of their wrapping, which changes nothing.
                code = code(Conversions.of(value, Entering.tapped()).get(0), type);
            }
            depth--;
            known.put(key, code);
        }
        return code;
    }

    /** One call that makes a list of all these abilities, as a keyword such as evoke does. */
    private Optional<Code> together(List<AbilityDefinition> abilities) {
        return plainest(abilities, List.class, made -> made instanceof List<?> list && same(list, abilities));
    }

    /** The instructions, with each run that one call makes, as of a keyword action, as one again. */
    private List<Effect> regrouped(@Nullable Object effects) {
        Effect.Sequence instructions = new Effect.Sequence(
                Spot.parts(effects).stream().map(Effect.class::cast).toList());
        List<Effect> grouped = new ArrayList<>();
        List<Effect> rest = instructions.parts();
        while (!rest.isEmpty()) {
            Effect longest = rest.get(0);
            int size = 1;
            for (Recipe recipe : recipes.like(instructions)) {
                ListIterator<Effect> parts = rest.listIterator();
                Effect run = recipe.open() ? null : shapedLike((Effect) recipe.made(), parts);
                if (run != null
                        && parts.nextIndex() > size
                        && recipe.guesses(run).stream()
                                .map(recipe.factory()::make)
                                .anyMatch(run::equals)) {
                    longest = run;
                    size = parts.nextIndex();
                }
            }
            grouped.add(longest);
            rest = rest.subList(size, rest.size());
        }
        return grouped;
    }

    /** The next parts, nested as those of the model are; null if they are of other kinds. */
    private static @Nullable Effect shapedLike(Effect model, ListIterator<Effect> parts) {
        if (!(model instanceof Effect.Sequence sequence)) {
            Effect next = parts.hasNext() ? parts.next() : null;
            return Spot.kind(next) == model.getClass() ? next : null;
        }
        List<Effect> nested = new ArrayList<>();
        for (Effect part : sequence.parts()) {
            Effect next = shapedLike(part, parts);
            if (next == null) {
                return null;
            }
            nested.add(next);
        }
        return new Effect.Sequence(nested);
    }

    /** Whether these are the wanted abilities, where any label will do for some. */
    private static boolean same(List<?> made, List<AbilityDefinition> wanted) {
        if (made.size() != wanted.size()) {
            return false;
        }
        for (int place = 0; place < made.size(); place++) {
            AbilityDefinition one = wanted.get(place);
            if (!(made.get(place) instanceof AbilityDefinition other
                    && one.equals(one.text().equals(ANY_LABEL) ? other.withText(ANY_LABEL) : other))) {
                return false;
            }
        }
        return true;
    }

    private Optional<List<Code>> each(List<?> items, Type type) {
        List<Code> codes = new ArrayList<>();
        for (Object item : items) {
            Optional<Code> code = code(item, type);
            if (code.isEmpty()) {
                return Optional.empty();
            }
            codes.add(code.get());
        }
        return Optional.of(codes);
    }

    private static Optional<Code> literal(Object value) {
        if (value instanceof String text) {
            return Optional.of(Code.string(text.equals(ANY_LABEL) ? "" : text));
        }
        if (value instanceof Class<?> type) {
            return Optional.of(Code.word(Factory.nameOf(type) + ".class"));
        }
        if (value instanceof Enum<?> constant && Factory.isPublic(constant.getDeclaringClass())) {
            return Optional.of(Code.word(Factory.nameOf(constant.getDeclaringClass()) + "." + constant.name()));
        }
        return value instanceof Integer || value instanceof Boolean
                ? Optional.of(Code.word(value.toString()))
                : Optional.empty();
    }

    private Optional<Code> plainest(Object value, Class<?> type, Predicate<Object> fits) {
        return calls(value, type)
                .filter(call -> fits.test(call.made()))
                .flatMap(call -> code(call).stream())
                .min(Code.PLAINEST);
    }

    /** Any call with the right behavior will do, since the rest of an ability can be put right after it. */
    private Optional<Code> ability(AbilityDefinition wanted) {
        return calls(wanted, AbilityDefinition.class)
                .flatMap(call -> call.made() instanceof AbilityDefinition made
                                && made.behavior().equals(wanted.behavior())
                        ? code(call).map(code -> corrected(code, made, wanted)).stream()
                        : Stream.empty())
                .min(Code.PLAINEST);
    }

    private Stream<Call> calls(Object value, Class<?> type) {
        List<Call> calls = new ArrayList<>();
        for (Recipe recipe : recipes.like(value)) {
            Factory factory = recipe.factory();
            if (type.isAssignableFrom(factory.result()) && recipe.mayMake(value)) {
                for (List<@Nullable Object> guess : recipe.guesses(value)) {
                    Object made = factory.make(guess);
                    if (made != null) {
                        calls.add(new Call(factory, guess, made));
                    }
                }
            }
        }
        return calls.stream();
    }

    private Code corrected(Code call, AbilityDefinition made, AbilityDefinition wanted) {
        Code code = call;
        if (!made.keyword().equals(wanted.keyword())) {
            code = code.then("withKeyword", Code.string(wanted.keyword()))
                    .heavier(made.keyword().isEmpty() ? 0 : 9);
        }
        if (!made.zones().equals(wanted.zones())) {
            code = code.then(
                    "in",
                    wanted.zones().equals(List.of(Zone.values()))
                            ? List.of(Code.call("Zone.values"))
                            : wanted.zones().stream()
                                    .flatMap(zone -> literal(zone).stream())
                                    .toList());
        }
        if (!made.text().equals(wanted.text()) && !wanted.text().equals(ANY_LABEL)) {
            code = code.then("withText", Code.string(wanted.text()));
        }
        return made.key().equals(wanted.key()) || !needsKey(wanted)
                ? code
                : code.then("withKey", Code.string(wanted.key()));
    }

    /** An ability in quotation marks has a key of the compiler's making, which matters if its uses are counted. */
    static boolean needsKey(AbilityDefinition ability) {
        return !ability.key().contains("/\"")
                || (ability.behavior() instanceof Behavior.Activated activated && activated.timesEachTurn() > 0)
                || (ability.behavior() instanceof Behavior.Triggered triggered && triggered.onceEachTurn())
                || !ability.keyword().isEmpty();
    }

    private Optional<Code> code(Call call) {
        Factory factory = call.factory();
        List<@Nullable Object> arguments = call.arguments();
        List<Code> codes = new ArrayList<>();
        for (int place = 0; place < arguments.size(); place++) {
            Type type = factory.parameters().get(place);
            Object argument = arguments.get(place);
            Optional<List<Code>> written = factory.spreads(place)
                    ? spread(inOrder(call) ? regrouped(argument) : argument, factory)
                    : code(argument, type).map(List::of);
            if (written.isEmpty()) {
                return Optional.empty();
            }
            codes.addAll(written.get());
        }
        return Optional.of(factory.code(codes));
    }

    /** Whether the last arguments are instructions in order, as against modes or the parts of a cost. */
    private static boolean inOrder(Call call) {
        List<@Nullable Object> arguments = new ArrayList<>(call.arguments());
        int last = arguments.size() - 1;
        if (call.factory().parameters().get(last) != Effect[].class
                || !(arguments.get(last) instanceof List<?> items)
                || items.size() < 2) {
            return false;
        }
        arguments.set(last, List.of(Effect.of(items.toArray(Effect[]::new))));
        return call.made().equals(call.factory().make(arguments));
    }

    private Optional<List<Code>> spread(@Nullable Object argument, Factory factory) {
        if (!(argument instanceof List<?> items)) {
            return Optional.empty();
        }
        Type type =
                Factory.element(factory.parameters().get(factory.parameters().size() - 1));
        // The layers give a keyword its meaning where it is granted or on a token.
        if (type != AbilityDefinition.class
                || (factory.result() != Modification.class && factory.result() != CardDefinition.class)) {
            return each(items, type);
        }
        return runs(items.stream().map(AbilityDefinition.class::cast).toList(), TypeLine.NONE)
                .flatMap(runs -> {
                    if (runs.stream().noneMatch(Run::list)) {
                        return Optional.of(runs.stream().map(Run::code).toList());
                    }
                    return runs.size() > 1
                            ? each(items, type)
                            : Optional.of(
                                    List.of(runs.get(0).code().then("toArray", Code.word("new AbilityDefinition[0]"))));
                });
    }

    /** From the first ability on, each time the longest run that one call makes. */
    Optional<List<Run>> runs(List<AbilityDefinition> abilities, TypeLine holder) {
        List<Run> runs = new ArrayList<>();
        int start = 0;
        while (start < abilities.size()) {
            Optional<Run> run = Optional.empty();
            for (int end = abilities.size(); end > start && run.isEmpty(); end--) {
                run = run(abilities.subList(start, end), holder);
            }
            if (run.isEmpty()) {
                return Optional.empty();
            }
            runs.add(run.get());
            start += run.get().size();
        }
        return Optional.of(runs);
    }

    private Optional<Run> run(List<AbilityDefinition> abilities, TypeLine holder) {
        int size = abilities.size();
        // A keyword's definition brings its own labels.
        List<AbilityDefinition> meant =
                abilities.stream().map(ability -> ability.withText(ANY_LABEL)).toList();
        Optional<Run> keyword = glossary.keywords().stream()
                .filter(each -> same(each.on(holder), meant))
                .map(each -> new Run(Code.call("keyword", Code.string(each.id())), size, false))
                .min(Comparator.comparing(run ->
                        !run.code().toString().contains('"' + abilities.get(0).keyword() + '"')));
        if (keyword.isPresent()) {
            return keyword;
        }
        Optional<Run> list = together(abilities).map(code -> new Run(code, size, true));
        Optional<Run> single = size > 1
                ? Optional.empty()
                : code(abilities.get(0), AbilityDefinition.class).map(code -> new Run(code, 1, false));
        return Stream.concat(single.stream(), list.stream())
                .min(Comparator.comparingInt(run -> run.code().weight()));
    }
}
