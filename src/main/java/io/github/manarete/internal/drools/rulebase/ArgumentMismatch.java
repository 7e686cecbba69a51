package io.github.manarete.internal.drools.rulebase;

import static java.util.Map.entry;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/** Says which argument of a call is of the wrong sort, and how to make the right one from it. */
final class ArgumentMismatch {
    private static final Pattern NOT_APPLICABLE = Pattern.compile(
            "^The method ([\\w$]+)\\(.*\\) in the type (\\S+) is not applicable for the arguments \\((.*)\\)$");
    private static final int MOST_FORMS = 4;

    private static final Map<String, String> SORTS = Map.ofEntries(
            entry("Selector", "a selector"),
            entry("Filter", "a filter"),
            entry("Condition", "a condition"),
            entry("Effect", "an effect"),
            entry("Detail", "a way to enter"),
            entry("Modification", "a modification"),
            entry("AbilityDefinition", "an ability"),
            entry("EventPattern", "an event pattern"),
            entry("Amount", "an amount"),
            entry("int", "a plain number"),
            entry("String", "a string"),
            entry("Cost", "a cost"),
            entry("List", "a list"));

    /** By what is given and what is needed. */
    private static final Map<String, String> ADVICE = Map.ofEntries(
            entry(
                    "Filter Selector",
                    "Select with the filter, as in all(creature()) or cardsIn(Zone.HAND, creature()). For a target,"
                            + " begin with target(creature()) and write targeted() here."),
            entry("Selector Filter", "Write among(selector) for a filter, or narrow it with only(selector, filter)."),
            entry("Filter Condition", "Write thereIs(all(filter)), or fits(selector, filter)."),
            entry("Selector Condition", "Write thereIs(selector)."),
            entry("Condition Filter", "Write where(condition), in which each() is what is being judged."),
            entry("Amount Condition", "Compare it, as in atLeast(amount, number(3))."),
            entry("int Amount", "Write number(2) for 2."),
            entry("Selector Amount", "Count it with numberOf(selector)."),
            entry("Filter Amount", "Count with numberOf(all(filter))."),
            entry("int Selector", "Select an id with withId(id)."),
            entry("GameObject Selector", "Select it with withId(object.id())."),
            entry("Player Selector", "Select the player with withId(player.id())."),
            entry("Effect Selector", "Make it an instruction of its own, and write targeted() or those() here."),
            entry("Effect AbilityDefinition", "Put effects in spell(...), triggered(...) or activated(...)."),
            entry("Detail AbilityDefinition", "Write asEnters(\"label\", tapped())."),
            entry("Modification AbilityDefinition", "Write continuous(\"label\", selector, modification)."),
            entry("String AbilityDefinition", "Write keyword(\"flying\")."),
            entry("List AbilityDefinition", "Give the list alone, as list.toArray(new AbilityDefinition[0])."),
            entry("Modification Effect", "Say whom it changes, and how long: untilEndOfTurn(selector, modification)."),
            entry("AbilityDefinition Effect", "Give it its own line, or write establish(ability, thisTurn())."),
            entry("AbilityDefinition Modification", "Write grant(ability)."),
            entry("String Modification", "Write grant(\"flying\")."),
            entry("Selector Effect", "Say what is done with it, as in target(selector) or destroy(selector)."),
            entry("Filter Effect", "Say what is done with it, as in target(filter) or destroy(all(filter))."),
            entry("Condition Effect", "Write onlyIf(condition, effects), or conditional(condition, ability)."),
            entry("Cost Effect", "Write mayPay(cost, effects), or activated(\"label\", cost, effects)."),
            entry("Condition EventPattern", "Write gameState(condition), or provided(events, condition)."),
            entry("String Cost", "Write cost(\"{1}, {T}\")."),
            entry("int Cost", "Write cost(\"{2}\") for 2."),
            entry("Effect Cost", "Write cost(effect), or cost(\"{1}\", effect)."),
            entry("String ManaCost", "Write ManaCost.of(\"{1}{G}\")."),
            entry("String CardDefinition", "Write token(\"1/1 white Soldier creature\")."),
            entry("CardBuilder CardDefinition", "End it with .build()."),
            entry("CardDefinition CardBuilder", "Leave out .build()."),
            entry("String Filter", "Write a filter, such as creature(), ofType(\"Elf\") or withKeyword(\"flying\")."),
            entry("String Selector", "Write a selector, such as you(), self() or noted(\"name\")."));

    private final Vocabulary vocabulary;
    private final String name;
    private final List<String> given;
    private final List<Method> forms;

    private ArgumentMismatch(Vocabulary vocabulary, String name, String owner, List<String> given) {
        this.vocabulary = vocabulary;
        this.name = name;
        this.given = given;
        List<Method> own = typeNamed(owner).stream()
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(method -> method.getName().equals(name))
                .toList();
        forms = (own.isEmpty() ? vocabulary.functions(name) : own)
                .stream()
                        .sorted(Comparator.comparingInt(Method::getParameterCount)
                                .thenComparing(Method::toString))
                        .toList();
    }

    /** If the Java compiler's message is about the arguments of a call. */
    static Optional<ArgumentMismatch> of(String message, Vocabulary vocabulary) {
        Matcher said = NOT_APPLICABLE.matcher(message);
        if (!said.find()) {
            return Optional.empty();
        }
        List<String> given = Stream.of(
                        said.group(3).replaceAll("<[^>]*+>++", "").split(", "))
                .filter(type -> !type.isEmpty())
                .toList();
        return Optional.of(new ArgumentMismatch(vocabulary, said.group(1), said.group(2), given))
                .filter(mismatch -> !mismatch.forms.isEmpty());
    }

    /** One argument, from 0, and the type that it should have. */
    private record Wrong(int place, String given, Class<?> needed) {
        String sort() {
            return Vocabulary.lastName(given);
        }

        Optional<String> advice() {
            if (needed.isEnum() && given.equals("String")) {
                return Optional.of("Write a constant, such as " + needed.getSimpleName() + "."
                        + ((Enum<?>) needed.getEnumConstants()[0]).name() + ", with no quotes.");
            }
            return Optional.ofNullable(ADVICE.get(sort() + " " + needed.getSimpleName()));
        }
    }

    String problem() {
        return likeliest()
                .map(wrong -> name + " needs " + words(wrong.needed().getSimpleName())
                        + (given.size() > 1 ? " as argument " + (wrong.place() + 1) : "") + ", but is given "
                        + words(wrong.sort()))
                .orElse(name + " is not applicable for the arguments (" + String.join(", ", given) + ")");
    }

    String hint() {
        return likeliest()
                .flatMap(Wrong::advice)
                .orElse("Write the arguments as in "
                        + forms.stream()
                                .limit(MOST_FORMS)
                                .map(ArgumentMismatch::written)
                                .collect(Collectors.joining(" or "))
                        + ".");
    }

    /** The first fault of the nearest form, if there is advice for each of its faults. */
    private Optional<Wrong> likeliest() {
        return forms.stream()
                .filter(form -> form.isVarArgs()
                        ? given.size() >= form.getParameterCount() - 1
                        : given.size() == form.getParameterCount())
                .map(this::faults)
                .filter(faults -> !faults.isEmpty()
                        && faults.stream().allMatch(wrong -> wrong.advice().isPresent()))
                .min(Comparator.comparingInt(List::size))
                .map(faults -> faults.get(0));
    }

    private List<Wrong> faults(Method form) {
        List<Wrong> faults = new ArrayList<>();
        Class<?>[] types = form.getParameterTypes();
        for (int place = 0; place < given.size(); place++) {
            boolean rest = form.isVarArgs() && place >= types.length - 1;
            Class<?> needed = rest ? types[types.length - 1].getComponentType() : types[place];
            String type = given.get(place);
            if (!fits(type, needed)) {
                faults.add(new Wrong(place, type, needed));
            }
        }
        return faults;
    }

    private boolean fits(String type, Class<?> needed) {
        return Vocabulary.lastName(type).equals(needed.getSimpleName())
                || type.equals("null")
                || typeNamed(type)
                        .filter(found -> ClassUtils.isAssignable(found, needed))
                        .isPresent();
    }

    /** The compiler gives simple names, also of types that the file does not import. */
    private Optional<Class<?>> typeNamed(String type) {
        return vocabulary.type(type).or(() -> vocabulary.type("io.github.manarete.effect." + type));
    }

    private static String words(String type) {
        return SORTS.getOrDefault(type, "a value of the type " + type);
    }

    private static String written(Method form) {
        return Stream.of(form.getParameters())
                .map(parameter -> (parameter.isVarArgs()
                                ? parameter.getType().getComponentType().getSimpleName() + "..."
                                : parameter.getType().getSimpleName())
                        + (parameter.isNamePresent() ? " " + parameter.getName() : ""))
                .collect(Collectors.joining(", ", form.getName() + "(", ")"));
    }
}
