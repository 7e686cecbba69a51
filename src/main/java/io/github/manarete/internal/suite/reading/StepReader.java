package io.github.manarete.internal.suite.reading;

import io.github.manarete.fact.Step;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.Doubt;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.StepInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads an item of {@code steps}. */
final class StepReader {
    private static final List<String> INSIDE_CANNOT = Keys.join(Keys.ANY_ACTION, List.of("because"));

    private final Names names;
    private final ActionReader actions;
    private final AnswerReader answers;
    private final List<Doubt> doubts = new ArrayList<>();

    StepReader(Names names, ActionReader actions, AnswerReader answers) {
        this.names = names;
        this.actions = actions;
        this.answers = answers;
    }

    /** What is suspect in the steps that have been read. */
    List<Doubt> doubts() {
        return List.copyOf(doubts);
    }

    ScenarioStep read(Node node) {
        if (Values.hasKey(node, "because")) {
            throw node.error("\"because\" belongs inside \"cannot\"", "Write cannot: {cast: NAME, because: RULE}.");
        }
        Fields fields = new Fields(node, "a step", Keys.ANY_STEP);
        String kind = fields.kind(Keys.STEPS);
        fields.limitTo(kind, Keys.besideStep(kind));
        if (kind.equals("can") || kind.equals("cannot")) {
            return judgement(kind, fields);
        }
        return new ScenarioStep(node.line(), instruction(kind, fields), answers.in(fields));
    }

    private StepInstruction instruction(String kind, Fields fields) {
        Node value = fields.required(kind);
        return switch (kind) {
            case "resolve" -> resolve(value);
            case "goto" -> destination(value);
            case "move" ->
                new StepInstruction.Move(
                        names.list(value, names::object),
                        Terms.zone(Values.word(fields.required("to"), "zone", Keys.PLAYER_ZONES)),
                        fields.orNull("under", names::player),
                        fields.or("position", end -> Values.word(end, "position", List.of("top", "bottom")), "top")
                                .equals("bottom"));
            case "give" -> new StepInstruction.Give(names.object(value), names.player(fields.required("to")));
            case "concede" -> new StepInstruction.Concede(names.player(value));
            case "expect" -> new StepInstruction.Expect(new ExpectReader(names, actions).read(value));
            default -> new StepInstruction.Act(actions.read(kind, fields, fields.orNull("by", names::player)));
        };
    }

    private ScenarioStep judgement(String verdict, Fields step) {
        boolean legal = verdict.equals("can");
        Fields fields =
                new Fields(step.required(verdict), '"' + verdict + '"', legal ? Keys.ANY_ACTION : INSIDE_CANNOT);
        String kind = fields.kind(Keys.ACTIONS);
        fields.limitTo(kind, Keys.join(Keys.besideStep(kind), legal ? List.of() : List.of("because")));
        if (fields.has("because") && Values.items(fields.required("because")).isEmpty()) {
            doubts.add(Doubt.warning(
                    fields.line("because"),
                    "\"because\" names no rule, so any refusal will do",
                    "Give it a rule number, or take it out."));
        }
        StepInstruction judge = new StepInstruction.Judge(
                actions.read(kind, fields, (fields.states("by") ? fields : step).orNull("by", names::player)),
                legal,
                fields.or("because", rules -> Values.list(rules, Terms::ruleNumber), List.of()));
        return new ScenarioStep(
                step.line(),
                judge,
                Stream.concat(answers.in(step).stream(), answers.in(fields).stream())
                        .toList());
    }

    private static StepInstruction resolve(Node node) {
        String text = Values.text(node);
        if (text.equalsIgnoreCase("all")) {
            return new StepInstruction.Resolve(null);
        }
        if (!Character.isDigit(text.charAt(0))) {
            throw node.error("cannot resolve \"" + text + "\"", "Write resolve: all, or a number of objects.");
        }
        return new StepInstruction.Resolve(Values.count(node));
    }

    private static StepInstruction destination(Node node) {
        if (!(node instanceof Node.Mapping)) {
            return new StepInstruction.Goto(null, Terms.step(node));
        }
        Fields fields = new Fields(node, "\"goto\"", Keys.GOTO);
        Integer turn = fields.orNull("turn", Terms::turn);
        return new StepInstruction.Goto(
                turn, turn == null || fields.states("step") ? Terms.step(fields.required("step")) : Step.MAIN1);
    }
}
