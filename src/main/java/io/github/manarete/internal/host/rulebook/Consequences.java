package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Checks that what a user's rule says to {@code game} belongs to its agenda group, whether or not it ever fires. */
final class Consequences {
    private static final Pattern TEXT_OR_CALL =
            Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*+\"|//[^\n]*+|(?s:/\\*.*?\\*/)|\\bgame\\s*\\.\\s*(\\w+)\\s*\\(");

    private Consequences() {}

    static void check(RuleInfo rule) {
        for (MatchResult call : TEXT_OR_CALL
                .matcher(rule.source())
                .results()
                .filter(found -> found.group(1) != null)
                .toList()) {
            List<String> groups =
                    groupsOf(call.group(1)).stream().map(AgendaGroup::drlName).toList();
            if (!groups.isEmpty() && !groups.contains(rule.group())) {
                throw new InputException(
                        rule.file(),
                        lineOf(rule, call.start()),
                        "this game." + call.group(1) + " belongs in ruleflow-group \"" + String.join("\" or \"", groups)
                                + "\"",
                        "The rule is in \"" + rule.group()
                                + "\". Change its group, or move this to a rule of its own.");
            }
        }
    }

    /** The line of the file that has this place in a rule's source. */
    static int lineOf(RuleInfo rule, int place) {
        return rule.line()
                + (int) rule.source()
                        .chars()
                        .limit(Math.max(0, place))
                        .filter(each -> each == '\n')
                        .count();
    }

    private static List<AgendaGroup> groupsOf(String method) {
        return switch (method) {
            case "define",
                    "defineLine",
                    "defineKeyword",
                    "defineKeywordCounter",
                    "defineDungeon",
                    "defineKeywordAction",
                    "defineAbilityWord",
                    "defineSubtype",
                    "defineCounter",
                    "defineToken" -> List.of(AgendaGroup.CARDS);
            case "replace", "amend" -> List.of(AgendaGroup.REPLACE);
            case "trigger" -> List.of(AgendaGroup.TRIGGER);
            case "triggerAgain", "suppress" -> List.of(AgendaGroup.MULTIPLY);
            case "permit", "offer", "permitAsThoughFlash", "permitAdditionalLand" -> List.of(AgendaGroup.PERMIT);
            case "raiseCost", "reduceCost" -> List.of(AgendaGroup.COSTS);
            case "forbid" -> List.of(AgendaGroup.FORBID, AgendaGroup.STACK, AgendaGroup.REPLACE);
            case "perform" -> List.of(AgendaGroup.STATE_BASED, AgendaGroup.TURN, AgendaGroup.TRIGGER);
            case "setStartingLife", "setOpeningHandSize", "grantFreeMulligans", "setMaximumHandSize" ->
                List.of(AgendaGroup.TURN);
            default -> List.of();
        };
    }
}
