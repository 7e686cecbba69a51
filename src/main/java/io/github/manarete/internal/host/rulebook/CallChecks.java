package io.github.manarete.internal.host.rulebook;

import static java.util.Map.entry;

import io.github.manarete.internal.drools.rulebase.Call;
import io.github.manarete.internal.drools.rulebase.Outline;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds calls and patterns in users' DRL that compile, and can hardly do what was meant. All are warnings. */
final class CallChecks {
    /** What may begin a statement and is no function of the vocabulary. */
    private static final Set<String> STATEMENTS =
            words("insert insertLogical update modify delete retract return throw while for if assert yield");

    /** Those that do nothing with fewer than so many arguments, and what is then missing. */
    private static final Map<String, Least> LEAST = Map.ofEntries(
            entry("onlyIf", new Least(2, "effects", "onlyIf(condition, draw(1))")),
            entry("may", new Least(1, "effects", "may(draw(1))")),
            entry("unlessPaid", new Least(3, "effects", "unlessPaid(you(), cost(\"{1}\"), sacrifice(self()))")),
            entry("forEach", new Least(2, "effects", "forEach(opponents(), loseLife(each(), number(1)))")),
            entry("repeat", new Least(2, "effects", "repeat(number(2), draw(1))")),
            entry("whenYouDo", new Least(1, "effects", "whenYouDo(draw(1))")),
            entry("delayed", new Least(3, "effects", "delayed(\"label\", event, draw(1))")),
            entry("untilEndOfTurn", new Least(2, "modifications", "untilEndOfTurn(targeted(), gets(1, 1))")),
            entry("affect", new Least(3, "modifications", "affect(targeted(), thisTurn(), gets(1, 1))")),
            entry("chooseOne", new Least(2, "second mode", "chooseOne(draw(1), inOrder(gainLife(2), scry(1)))")),
            entry("grant", new Least(1, "abilities", "grant(\"flying\")")));

    private static final Set<String> COUNTED =
            words("draw mill scry surveil gainLife loseLife payLife create putCounters removeCounters withCounters");
    private static final Pattern NEGATIVE = Pattern.compile("(?:number\\()?-\\s*+\\d++\\)?");
    private static final Pattern CREATURE_WITHOUT_SIZE = Pattern.compile("(?i)[^/]*\\bcreature\\b[^/]*");
    private static final Pattern NUMBER = Pattern.compile("number\\((\\d{1,6})\\)");

    private static final Set<String> AMENDING = words("dropTheEvent goesTo goesInsteadTo goesInsteadIntoLibrary"
            + " exiledInstead mayGoInsteadTo amountInstead tokensInstead plusOneToken plusThatManyTokens");
    private static final Set<String> ENTERING = words("tapped untapped withCounters entersAs");
    private static final Set<String> RESOLVING = words("spell triggered activated trigger loyalty chapter");
    private static final Set<String> PLAYERS = words("you players opponents activePlayer");

    private static final Set<String> PROPOSED = words("wouldDie wouldMove wouldEnter wouldBecomeAPermanent ZoneChange");
    private static final Set<String> HAPPENED =
            words("dying entering leaving moving putInto arriving Enters Leaves LeavesZone PutInto");

    /** The facts that are only there while one agenda group is consulted, other than the attempts of forbid. */
    private static final Map<String, String> SUBJECTS = Map.of(
            "Cards", "cards", "Play", "permit", "TotalCost", "costs", "Trigger", "multiply", "ModeAttempt", "stack");

    private static final Set<String> ATTEMPTS = words("ActivationAttempt AttachAttempt AttackAttempt BlockAttempt"
            + " CastAttempt CombatAttempt LandAttempt LegendRule PreventionAttempt TargetAttempt TargetChoice");
    private static final Set<String> OF_A_GAME = words("GameObject Ability Player Turn");

    private final Outline file;
    private final Set<String> ownFunctions;
    private final List<String> warnings = new ArrayList<>();

    private record Least(int arguments, String missing, String example) {}

    private CallChecks(Outline file, Set<String> ownFunctions) {
        this.file = file;
        this.ownFunctions = ownFunctions;
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" ", -1));
    }

    static List<String> warnings(List<Outline> files) {
        // Files of one package share their functions.
        Set<String> functions =
                files.stream().flatMap(file -> file.functions().stream()).collect(Collectors.toSet());
        return files.stream()
                .flatMap(file -> new CallChecks(file, functions).check().stream())
                .toList();
    }

    private List<String> check() {
        for (Call call : file.calls()) {
            if (call.onValue()) {
                method(call);
            } else if (file.isPattern(call)) {
                file.ruleAt(call.offset()).ifPresent(rule -> pattern(call, rule));
            } else if (!ownFunctions.contains(call.name())) {
                dropped(call);
                arguments(call);
                misplaced(call);
                wrongEvent(call);
            }
        }
        file.strings().forEach(this::tokenSize);
        return warnings;
    }

    private void tokenSize(Outline.Quoted string) {
        Call call = string.call();
        if (call != null
                && string.argument() >= 0
                && (call.name().equals("create") || call.name().equals("token"))
                && CREATURE_WITHOUT_SIZE.matcher(string.text()).matches()
                && call.arguments().size() == string.argument() + 1
                && file.calls().stream().noneMatch(other -> other.name().equals("sized"))) {
            warn(
                    call,
                    "this creature token has no size, and so is 0/0",
                    "Begin its description with one, such as 1/1.");
        }
    }

    private void method(Call call) {
        if (call.name().equals("in") && call.arguments().isEmpty()) {
            warn(call, "this ability functions in no zone", "Name its zones, as in .in(Zone.GRAVEYARD).");
        }
    }

    private void dropped(Call call) {
        char after = file.after(call);
        boolean ends = after == ';' || (after == '.' && call.name().equals("card"));
        if (ends && file.beginsStatement(call) && !STATEMENTS.contains(call.name()) && !file.importsFunctions()) {
            String group = file.ruleAt(call.offset()).map(RuleInfo::group).orElse("");
            warn(
                    call,
                    call.name() + "(...) only describes something, and nothing is done with it",
                    switch (group) {
                        case "cards" -> "Give it to game.define(...) or game.defineLine(...).";
                        case "trigger" -> "Give it to game.trigger(ability, event, effects).";
                        case "replace" -> "Give it to game.replace(ability, event, effects) or game.amend(...).";
                        default -> "Give it to a method of game.";
                    });
        }
    }

    private void arguments(Call call) {
        List<String> arguments = call.arguments();
        Least least = LEAST.get(call.name());
        // One mode may stand for an array of them.
        if (least != null
                && arguments.size() < least.arguments()
                && !(call.name().equals("chooseOne")
                        && (arguments.isEmpty()
                                || !arguments.get(0).endsWith(")")
                                || arguments.get(0).contains("toArray")))) {
            warn(call, call.name() + " is given no " + least.missing(), "Put them inside it: " + least.example());
        }
        if (COUNTED.contains(call.name()) && arguments.stream().anyMatch(NEGATIVE.asMatchPredicate())) {
            warn(
                    call,
                    call.name() + " is given a negative number",
                    "It counts as 0 (107.1b). Use the opposite effect.");
        }
        if (call.name().equals("targets") && arguments.size() > 1) {
            List<Integer> range = arguments.subList(0, 2).stream()
                    .flatMap(each -> NUMBER.matcher(each).results().filter(found -> found.group()
                            .equals(each)))
                    .map(found -> Integer.valueOf(found.group(1)))
                    .toList();
            if (range.size() == 2 && range.get(0) > range.get(1)) {
                warn(call, "the fewest targets are more than the most", "Give the fewest first, and then the most.");
            }
        }
    }

    private void misplaced(Call call) {
        String name = call.name();
        String outer = call.outerName();
        if (RESOLVING.contains(outer) && AMENDING.contains(name)) {
            warn(call, name + " changes an event, and " + outer + "(...) replaces none", "Put it in replacement(...).");
        } else if (RESOLVING.contains(outer) && ENTERING.contains(name)) {
            warn(
                    call,
                    name + " says how a permanent enters, and does nothing in " + outer + "(...)",
                    "Put it in asEnters(...), create(...) or putOntoBattlefield(...). For what has entered, write"
                            + " tap(...) or putCounters(...).");
        } else if (outer.equals("continuous") && call.place() == 1) {
            affected(call);
        } else if (name.equals("conditional") && outer.equals("conditional")) {
            warn(call, "the outer condition may replace this one", "Join them: conditional(allTrue(a, b), ability)");
        } else if (name.equals("inZone")
                && (outer.equals("all") || outer.equals("target"))
                && call.arguments().stream().anyMatch(zone -> zone.matches("Zone\\.(?!BATTLEFIELD)\\w+"))) {
            warn(
                    call,
                    outer + "(...) looks only at the battlefield",
                    "Select with cardsIn(" + call.arguments().get(0) + ", filters).");
        }
    }

    private void affected(Call call) {
        if (PLAYERS.contains(call.name())) {
            warn(
                    call,
                    "continuous(...) changes objects, and is given players",
                    "Select their permanents, as in all(creature(), youControl()).");
        } else if (call.name().equals("chosen") || call.name().equals("chosenBy")) {
            warn(
                    call,
                    "a static ability asks nobody to choose, so this means all its candidates",
                    "Choose in asEnters(\"label\", note(\"name\", chosen(...))), and write noted(\"name\") here.");
        }
    }

    private void wrongEvent(Call call) {
        String outer = call.outerName();
        if (PROPOSED.contains(call.name()) && (outer.equals("triggered") || outer.equals("delayed"))) {
            warn(
                    call,
                    call.name() + " is for replacement effects, and triggers nothing",
                    "Trigger on dying(...), entering(...), leaving(...) or moving(...).");
        } else if (HAPPENED.contains(call.name()) && outer.equals("replacement")) {
            warn(
                    call,
                    call.name() + " is for triggered abilities, and cannot be replaced",
                    "Replace wouldDie(...), wouldEnter(...) or wouldMove(...).");
        }
    }

    private void pattern(Call call, RuleInfo rule) {
        String type = call.name();
        String group = rule.group();
        String own = ATTEMPTS.contains(type) ? "forbid" : SUBJECTS.get(type);
        String never = "the group \"" + group + "\" is shown no " + type;
        if (own != null && !own.equals(group)) {
            warn(call, never, "Match it in ruleflow-group \"" + own + "\".");
        } else if (group.equals("trigger") && PROPOSED.contains(type)) {
            warn(call, never, "Match Enters, Leaves, LeavesZone or PutInto.");
        } else if (group.equals("replace") && HAPPENED.contains(type)) {
            warn(call, never, "Match ZoneChange, as in ZoneChange(to == Zone.BATTLEFIELD).");
        } else if (group.equals("cards") && OF_A_GAME.contains(type)) {
            warn(call, never, "It fires before any game, so write just: when Cards()");
        }
    }

    private void warn(Call call, String problem, String hint) {
        warnings.add(String.valueOf(file.error(call.offset(), problem, hint).getMessage()));
    }
}
