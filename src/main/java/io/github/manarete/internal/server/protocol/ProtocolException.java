package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.RefusedAnswerException;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.host.json.Forms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request has failed, and has changed nothing. */
public final class ProtocolException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Code code;
    private final transient List<Refusal> refusals;

    /** JSON-RPC's own errors, and then ours. */
    public enum Code {
        PARSE_ERROR(-32_700),
        INVALID_REQUEST(-32_600),
        METHOD_NOT_FOUND(-32_601),
        INVALID_PARAMS(-32_602),
        INTERNAL_ERROR(-32_603),
        REFUSED(-32_001),
        GAME_FAILURE(-32_002),
        LIMIT(-32_003);

        private final int number;

        Code(int number) {
            this.number = number;
        }
    }

    public ProtocolException(Code code, @Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
        this.refusals = cause instanceof RefusedAnswerException refused ? refused.refusals() : List.of();
    }

    public ProtocolException(Code code, String message) {
        this(code, message, null);
    }

    ProtocolException(Refusal refusal) {
        super(refusal.toString());
        this.code = Code.REFUSED;
        this.refusals = List.of(refusal);
    }

    static ProtocolException invalid(String message) {
        return new ProtocolException(Code.INVALID_PARAMS, message);
    }

    /** JSON-RPC's error object. */
    public ObjectNode toJson() {
        ObjectNode error = Forms.object().put("code", code.number).put("message", String.valueOf(getMessage()));
        if (!refusals.isEmpty()) {
            error.putObject("data").set("refusals", Forms.array(refusals, refusal -> Forms.object()
                    .put("reason", refusal.reason())
                    .set("rules", Forms.words(refusal.rules()))));
        }
        return error;
    }
}
