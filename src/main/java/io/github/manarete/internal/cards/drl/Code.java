package io.github.manarete.internal.cards.drl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A Java expression: a word, or a call.
 *
 * @param receiver what stands before the dot
 * @param arguments null unless it is a call
 * @param weight how much there is to understand in it
 */
record Code(@Nullable Code receiver, String name, @Nullable List<Code> arguments, int weight) {
    static final Comparator<Code> PLAINEST = Comparator.comparingInt(Code::weight)
            .thenComparingInt(code -> code.toString().length())
            .thenComparing(Code::toString);

    private static final int WIDTH = 116;
    private static final int STEP = 4;
    private static final int NARROWEST_STRING = 40;

    static Code word(String word) {
        return new Code(null, word, null, 1);
    }

    /** Escaped so that no text can end the string, in DRL or in Java, or be taken for a curly quote around one. */
    static Code string(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int place = 0; place < text.length(); place++) {
            char each = text.charAt(place);
            if (each == '"' || each == '\\') {
                quoted.append('\\').append(each);
            } else if (each < ' ') {
                quoted.append("\\%03o".formatted((int) each));
            } else if (Character.isISOControl(each) || "‘’“”\u00a0\u2028\u2029".indexOf(each) >= 0) {
                quoted.append("\\u%04x".formatted((int) each));
            } else {
                quoted.append(each);
            }
        }
        return word(quoted.append('"').toString());
    }

    static Code call(String name, List<Code> arguments) {
        return new Code(
                null,
                name,
                arguments,
                1 + arguments.stream().mapToInt(Code::weight).sum());
    }

    static Code call(String name, Code... arguments) {
        return call(name, List.of(arguments));
    }

    Code then(String method, List<Code> arguments) {
        return new Code(this, method, arguments, weight + call(method, arguments).weight);
    }

    Code then(String method, Code... arguments) {
        return then(method, List.of(arguments));
    }

    Code heavier(int more) {
        return new Code(receiver, name, arguments, weight + more);
    }

    /** Its arguments; none for a word. */
    List<Code> parts() {
        return arguments == null ? List.of() : arguments;
    }

    /** Whether a method of this name is called anywhere in it. */
    boolean calls(String method) {
        return name.equals(method)
                || (receiver != null && receiver.calls(method))
                || parts().stream().anyMatch(argument -> argument.calls(method));
    }

    /** On as many lines as it needs, if it begins at this indentation. */
    String wrapped(int indent) {
        String flat = toString();
        if (indent + flat.length() <= WIDTH) {
            return flat;
        }
        if (arguments == null) {
            return name.startsWith("\"") ? wrappedString(indent) : name;
        }
        if (receiver != null) {
            return receiver.wrapped(indent) + newLine(indent + STEP) + "."
                    + call(name, arguments).wrapped(indent + STEP);
        }
        // Words, such as a label, stay beside the name. Each call has a line of its own.
        StringBuilder text = new StringBuilder(name + "(");
        boolean beside = true;
        for (int place = 0; place < arguments.size(); place++) {
            Code argument = arguments.get(place);
            beside &= argument.weight == 1
                    && indent + text.length() + argument.toString().length() < WIDTH;
            text.append(place == 0 ? "" : ",")
                    .append(!beside ? newLine(indent + STEP) : place == 0 ? "" : " ")
                    .append(argument.wrapped(indent + STEP));
        }
        return text + ")";
    }

    private String wrappedString(int indent) {
        int room = Math.max(NARROWEST_STRING, WIDTH - indent - 2 * STEP);
        List<String> parts = new ArrayList<>();
        String rest = name;
        while (rest.length() > room && rest.lastIndexOf(' ', room) > 0) {
            int end = rest.lastIndexOf(' ', room) + 1;
            parts.add(rest.substring(0, end));
            rest = rest.substring(end);
        }
        parts.add(rest);
        return String.join("\"" + newLine(indent + STEP) + "+ \"", parts);
    }

    private static String newLine(int indent) {
        return "\n" + StringUtils.repeat(' ', indent);
    }

    @Override
    public String toString() {
        return (receiver == null ? "" : receiver + ".")
                + name
                + (arguments == null
                        ? ""
                        : arguments.stream().map(Code::toString).collect(Collectors.joining(", ", "(", ")")));
    }
}
