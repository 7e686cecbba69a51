package io.github.manarete.internal.cli;

import io.github.manarete.internal.drools.rulebase.HouseRules;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.drools.rulebase.RuleSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code manarete rules}. */
@Command(name = "rules", description = "List the rules of the game, with the names and numbers that house rules use.")
final class RulesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "TEXT", description = "Only rules with all these words, or with a number such as 704.5.")
    private List<String> terms = new ArrayList<>();

    @Option(names = "--drl", description = "Print each rule as it is written.")
    private boolean drl;

    @Option(names = "--rules", paramLabel = "PATH", description = "Show what the house rules in this DRL change.")
    private List<Path> paths = new ArrayList<>();

    RulesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        HouseRules house = RuleBase.builtIn().with(paths).houseRules();
        List<RuleInfo> all = Stream.concat(
                        RuleBase.builtIn().rules().stream().filter(RuleSearch::ofTheGame), house.all().stream())
                .toList();
        List<RuleInfo> found = all.stream()
                .filter(rule -> terms.stream().allMatch(term -> RuleSearch.matches(rule, term)))
                .toList();
        if (found.isEmpty()) {
            terminal.warn("no rule has all of: " + String.join(" ", terms));
            RuleSearch.near(String.join(" ", terms), all)
                    .forEach(rule -> terminal.warn("Near: " + HouseRules.cited(rule)));
            return ExitStatus.NOT_PASSED;
        }
        found.forEach(rule -> print(rule, house));
        return ExitStatus.OK;
    }

    private void print(RuleInfo rule, HouseRules house) {
        String place = rule.file() + ":" + rule.line();
        if (drl) {
            ("// " + place + "\n" + rule.source().strip() + "\n\n")
                    .lines()
                    .map(Terminal::visible)
                    .forEach(terminal.out()::println);
            return;
        }
        List<String> details = new ArrayList<>();
        details.add(rule.role() == RuleInfo.Role.SWITCH ? place : rule.group() + "  " + place);
        if (rule.house()) {
            details.add("house rule");
        } else if (rule.role() == RuleInfo.Role.ESSENTIAL) {
            details.add("cannot be changed");
        }
        house.all().stream()
                .filter(other -> house.targetsOf(other).contains(rule))
                .forEach(other ->
                        details.add((other.role() == RuleInfo.Role.SWITCH ? "switched off by \"" : "replaced by \"")
                                + other.name()
                                + '"'));
        terminal.out().println(Terminal.visible(HouseRules.cited(rule)));
        terminal.out().println("    " + terminal.faint(Terminal.visible(String.join("  ", details))));
    }
}
