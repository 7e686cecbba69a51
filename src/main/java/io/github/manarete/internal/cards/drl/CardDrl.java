package io.github.manarete.internal.cards.drl;

import io.github.manarete.fact.Characteristics;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.model.state.Glossary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A card as a DRL file: the rule that defines it, and any rules of its own. It belongs to one thread. */
public final class CardDrl {
    private final CardWriter writer;
    private final List<RuleInfo> rules;

    public CardDrl(Glossary glossary, List<RuleInfo> rules) {
        this.writer = new CardWriter(glossary);
        this.rules = rules.stream().filter(RuleInfo::ofCard).toList();
    }

    /** @throws InputException if neither the vocabulary nor a rule that names the card can say it */
    public String file(Reading reading) {
        String name = reading.card().name();
        List<RuleInfo> naming =
                rules.stream().filter(rule -> names(rule, reading)).toList();
        List<RuleInfo> own = naming.stream().filter(rule -> !defines(rule)).toList();
        try {
            String statement = writer.statement(reading, !own.isEmpty());
            return (own.isEmpty() ? "" : "// If you rename the card, do so in the names and keys of its rules too.\n")
                    + declarations(own)
                    + "rule " + Code.string(name) + " ruleflow-group \"cards\"\nwhen\n    Cards()\nthen\n"
                    + statement + "end\n" + sources(own, name);
        } catch (CardWriter.UnwritableException e) {
            // Java of the user's own can only be shown as they wrote it.
            if (naming.stream().noneMatch(rule -> defines(rule) && !rule.builtIn())) {
                throw new InputException(
                        "",
                        e.getMessage() + " holds something that the vocabulary of DRL cannot say",
                        "See what it does with: manarete cards show " + Code.string(name));
            }
            return (declarations(naming) + sources(naming, name)).stripLeading();
        }
    }

    /** The abilities of one line, as arguments for {@code defineLine}. */
    public Optional<String> abilities(Reading.Line line) {
        return writer.arguments(line, 4);
    }

    private static boolean defines(RuleInfo rule) {
        return rule.group().equals("cards");
    }

    private static boolean names(RuleInfo rule, Reading reading) {
        for (Characteristics face : reading.card().faces()) {
            String quoted = StringUtils.chop(Code.string(face.name()).toString());
            if (rule.source().contains(quoted + "/")
                    || (defines(rule) && rule.source().contains("card(" + quoted + "\""))
                    || (!defines(rule) && rule.name().startsWith(face.name() + ":"))) {
                return true;
            }
        }
        return false;
    }

    /** Each has the card's name in its own, so that renaming the card everywhere leaves no two rules with one name. */
    private static String sources(List<RuleInfo> rules, String card) {
        return rules.stream()
                .map(rule -> rule.name().contains(card)
                        ? rule.source()
                        : rule.source()
                                .replace(
                                        "rule " + Code.string(rule.name()),
                                        "rule "
                                                + Code.string(card + ": "
                                                        + rule.name().replaceFirst("^[^:]*: ", ""))))
                .map(source -> "\n" + source.strip() + "\n")
                .collect(Collectors.joining());
    }

    /** The imports, functions and types of the user's files that these rules are in. */
    private String declarations(List<RuleInfo> wanted) {
        return wanted.stream()
                .filter(rule -> !rule.builtIn())
                .map(RuleInfo::file)
                .distinct()
                .flatMap(this::declarations)
                .collect(Collectors.joining());
    }

    private Stream<String> declarations(String file) {
        String rest = TextFiles.read(Path.of(file)).replace("\r\n", "\n");
        for (RuleInfo rule : rules) {
            if (rule.file().equals(file)) {
                String source = rule.source().replace("\r\n", "\n");
                if (!rest.contains(source)) {
                    return Stream.of(
                            "// Its rules may need what " + file.replaceAll("[\\\\\\p{Cntrl}]", "/") + " declares.\n");
                }
                rest = rest.replace(source, "");
            }
        }
        String code = rest.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("//") && !line.startsWith("package "))
                .collect(Collectors.joining("\n"));
        return code.isEmpty() ? Stream.empty() : Stream.of(code + "\n\n");
    }
}
