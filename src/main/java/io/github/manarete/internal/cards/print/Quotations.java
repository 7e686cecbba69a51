package io.github.manarete.internal.cards.print;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Abilities that are spoken of within a sentence. One of several lines is set out under that sentence. */
final class Quotations {
    private static final char MARK = '\uE010';
    private static final Pattern PLACEHOLDER = Pattern.compile(MARK + "(\\d+)" + MARK);

    private final List<String> blocks = new ArrayList<>();

    String quote(String ability) {
        if (!ability.contains("\n") && ability.indexOf(MARK) < 0) {
            return "\"" + ability + "\"";
        }
        blocks.add(ability);
        return String.valueOf(MARK) + (blocks.size() - 1) + MARK;
    }

    String setOut(String text) {
        return text.lines().map(this::setOutLine).collect(Collectors.joining("\n"));
    }

    private String setOutLine(String line) {
        int depth = line.length() - line.stripLeading().length();
        StringBuilder below = new StringBuilder();
        String sentence = PLACEHOLDER.matcher(line).replaceAll(found -> {
            String block = setOut(blocks.get(Integer.parseInt(found.group(1))));
            below.append('\n')
                    .append(("that ability is:\n" + block.indent(2))
                            .indent(depth + 2)
                            .stripTrailing());
            return "an ability given below";
        });
        return sentence + below;
    }
}
