package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.language.English;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** A masked question as a sentence. */
record QuestionText(Board board, Question question, ObjectNames names, AskingAbility asking) {
    /** The kinds that say too little without the words of their spell or ability. */
    private static final Set<Question.Kind> QUOTING = Set.of(
            Question.Kind.TARGETS, Question.Kind.CHOOSE, Question.Kind.NUMBER, Question.Kind.X, Question.Kind.CAST);

    String text() {
        GameObject source = question.source();
        if (source.zone() == Zone.NOWHERE && source.name().isEmpty()) {
            return sentence();
        }
        return StringUtils.capitalize(names.brief(source)) + ": " + sentence() + AbilityText.quoted(quotation());
    }

    private String quotation() {
        if (question.kind() == Question.Kind.MAY) {
            return asking.spelledOut();
        }
        return QUOTING.contains(question.kind()) ? asking.text() : "";
    }

    private String sentence() {
        return switch (question.kind().shape()) {
            case ACTION -> priority();
            case PAYMENT -> StringUtils.capitalize(question.prompt()) + ".";
            case NUMBER -> number();
            case SUBSET -> subset();
            case ORDER -> order();
            case DIVISION ->
                "Divide " + question.max()
                        + (question.prompt().equals("shares") ? " among the targets." : " " + question.prompt() + ".");
        };
    }

    private String priority() {
        Turn turn = board.turn();
        int waiting = board.all(StackObject.class).size();
        return names.player(question.player()) + " has priority in " + names.player(turn.active()) + "'s "
                + English.step(turn.step())
                + English.when(waiting > 0, ", with " + English.count(waiting, "object") + " on the stack") + ".";
    }

    private String number() {
        String prompt = question.prompt();
        String range = ", from " + question.min() + " to " + question.max() + ".";
        return switch (question.kind()) {
            // The range of a cost goes beyond what can be paid.
            case X -> "Choose " + prompt + ".";
            case OPTIONAL_COST ->
                question.max() == 1
                        ? "Pay the " + prompt + " cost?"
                        : "Choose how many times to pay the " + prompt + " cost.";
            case PHYREXIAN_LIFE -> "Choose how many " + prompt + range;
            case DIE -> "Give the result of the roll" + range;
            default -> "Choose " + article(prompt) + range;
        };
    }

    private String order() {
        return question.kind() == Question.Kind.STACK_ORDER
                ? "Choose the order in which the triggers go on the stack. The last resolves first."
                : "Choose " + article(question.prompt())
                        + English.when(!question.prompt().contains("first"), ", top first") + ".";
    }

    private String subset() {
        String prompt = question.prompt();
        return switch (question.kind()) {
            case MODES -> "Choose " + counted("mode") + ".";
            case TARGETS -> "Choose " + counted(prompt.replaceFirst("s$", "")) + earlierTargets() + ".";
            case MAY -> (prompt.equals("do it") ? "Do the optional part" : StringUtils.capitalize(prompt)) + "?";
            case ATTACKERS, BLOCKERS -> "Declare " + prompt + ".";
            case REPLACEMENT -> "Choose the replacement or prevention effect that applies next.";
            case COIN -> "Give the result of the flip.";
            case CONTINUE -> "Go on.";
            default ->
                prompt.equals("choose") || prompt.isEmpty()
                        ? "Choose " + range() + " of these."
                        : "Choose " + article(prompt)
                                + English.when(question.min() != 1 || question.max() != 1, " (" + range() + ")") + ".";
        };
    }

    /** A spell with several words "target" asks for each in turn. */
    private String earlierTargets() {
        List<String> chosen = asking.earlier(Question.Kind.TARGETS).stream()
                .flatMap(List::stream)
                .map(option -> names.brief(((Option.Thing) option).entity()))
                .toList();
        return English.when(!chosen.isEmpty(), ", after " + English.and(chosen));
    }

    private String counted(String noun) {
        return range() + " " + noun + English.when(question.max() != 1, "s");
    }

    private String range() {
        int least = question.min();
        if (question.max() == 0) {
            return "none";
        }
        return (least == question.max() ? "" : least == 0 ? "up to " : least + " to ") + question.max();
    }

    /** Prompts are noun phrases, some of which lack their article. */
    private static String article(String prompt) {
        return prompt.matches("(?s)(an?|the|its|any|one|more|fewer|what|which|who|where|how|for)\\b.*")
                ? prompt
                : "the " + prompt;
    }
}
