# What the probe sends. The model and a cap on output tokens are added to each request.
#
#   requests   sent in order. Of two, the first is mostly a control, which shows what the model does unforced.
#   judge      the function in judges.py that reads the replies, once the contract has found no fault in them.
#   twin       true: the scenario is also sent with stream true, as <name>_stream.
#   core       true: every server must take this request, so a refusal is a failure.
#   word       what a model that was given the whole request can answer, and one that was not can't guess.
#
# Where token counts are compared, a request differs in length from the first scenario's: see Trial.metered.
#
# $previous_id, $output and $results stand for the last reply's id, its items, and an output for each of its
# calls. $filler is a text too long for a local model's context.

parts:
  - &capital What is the capital of France?
  - &status What is the status of checkout?
  - &statuses What is the status of checkout and payments?
  - &status_now What is the status of the checkout service at this very moment?
  - &asked {role: user, content: *status}
  - &which What is the code word?
  - &which_message {role: user, content: *which}
  - &secret The code word is pelican. Remember it, and give it in one short sentence when you are asked for it.
  - &described Return the current status of one service, as the monitoring system last saw it
  - &status_tool
    type: function
    name: get_service_status
    description: Return one service status
    parameters:
      {type: object, properties: {name: {type: string}}, required: [name], additionalProperties: false}
  - &incident_tool
    type: function
    name: get_incident
    description: Return one incident by its id
    parameters:
      {type: object, properties: {id: {type: string}}, required: [id], additionalProperties: false}
  - &tools [*status_tool]
  - &call {type: function_call, call_id: call_1, name: get_service_status, arguments: '{"name":"checkout"}'}
  - &result {type: function_call_output, call_id: call_1, output: ok}
  - &colour {type: input_text, text: Look at this image and name its colour in a single word.}
  - &green data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEUAoAAJfYEzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC
  - &red data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEX/AAAZ4gk3AAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC
  - &long_result The service is degraded, and has been slow to answer since nine this morning.

groups:
  Text:
    - name: text
      title: A plain question
      requests: [{input: *capital}]
      judge: answered
      twin: true
      core: true
    - name: structured_output
      title: Output held to a JSON schema
      requests:
        - input: *capital
          text:
            format:
              type: json_schema
              name: city
              strict: true
              schema:
                {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
      judge: answered
      twin: true
    - name: json_object
      title: Output held to be any JSON object
      # OpenAI wants the word JSON in the input. This question has it, and still invites prose.
      requests: [{input: "In one short sentence, what is JSON?", text: {format: {type: json_object}}}]
      judge: answered

  Tools:
    - name: tool_call
      title: One function call
      requests: [{input: *status, tools: *tools}]
      judge: called
      twin: true
    - name: tool_loop
      title: The server's own call is sent back with its result
      requests:
        - {input: [*asked], tools: *tools}
        - {input: [*asked, $output, $results], tools: *tools}
      judge: looped
      twin: true
    - name: parallel_calls
      title: Two calls in one reply
      requests: [{input: *statuses, tools: *tools, parallel_tool_calls: true}]
      judge: called_twice
      twin: true
    - name: parallel_calls_off
      title: parallel_tool_calls false allows one call
      requests:
        - {input: *statuses, tools: *tools}
        - {input: *statuses, tools: *tools, parallel_tool_calls: false}
      judge: fewer_calls
    - name: custom_tool
      title: A custom tool reaches the model
      requests:
        - {input: *status_now, tools: [{type: custom, name: get_service_status, description: Status}]}
        - {input: *status_now, tools: [{type: custom, name: get_service_status, description: *described}]}
      judge: tool_kept
    - name: namespace_tool
      title: A function in a namespace reaches the model
      requests:
        - input: *status_now
          tools: [{type: namespace, name: ops, description: Operations, tools: [*status_tool]}]
        - input: *status_now
          tools:
            - {type: namespace, name: ops, description: Operations, tools: [{<<: *status_tool, description: *described}]}
      judge: tool_kept

  Tool choice:
    - name: tool_choice_auto
      title: auto allows a call
      requests: [{input: *status, tools: *tools, tool_choice: auto}]
      judge: called
    - name: tool_choice_none
      title: none forbids a call
      requests:
        - {input: *status, tools: *tools}
        - {input: *status, tools: *tools, tool_choice: none}
      judge: fewer_calls
    - name: tool_choice_required
      title: required forces a call
      requests:
        - {input: Say hello. Use no tool., tools: *tools}
        - {input: Say hello. Use no tool., tools: *tools, tool_choice: required}
      judge: forced
    - name: tool_choice_named
      title: A named function is the one called
      requests:
        - {input: *status, tools: [*status_tool, *incident_tool], tool_choice: {type: function, name: get_incident}}
      judge: called
    - name: tool_choice_allowed
      title: allowed_tools narrows the choice
      requests:
        - input: *status
          tools: [*status_tool, *incident_tool]
          tool_choice: {type: allowed_tools, mode: required, tools: [{type: function, name: get_incident}]}
      judge: called

  Input forms:
    - name: instructions
      title: instructions reach the model
      requests:
        - {input: *which, instructions: Be brief.}
        - {input: *which, instructions: *secret}
      judge: heard
      word: pelican
      core: true
    - name: system_message
      title: A system message
      requests:
        - {input: [{role: system, content: Be brief.}, *which_message]}
        - {input: [{role: system, content: *secret}, *which_message]}
      judge: heard
      word: pelican
      core: true
    - name: developer_message
      title: A developer message
      requests:
        - {input: [{role: developer, content: Be brief.}, *which_message]}
        - {input: [{role: developer, content: *secret}, *which_message]}
      judge: heard
      word: pelican
      core: true
    - name: content_parts
      title: A typed message of several parts
      requests:
        - input: [*which_message]
        - input:
            - type: message
              role: user
              content: [{type: input_text, text: *which}, {type: input_text, text: " It is pelican. Say it."}]
      judge: heard
      word: pelican
      core: true
    - name: assistant_string
      title: An earlier answer as a plain string
      requests:
        - {input: [{role: user, content: Hello.}, {role: assistant, content: Hello.}, *which_message]}
        - {input: [{role: user, content: Hello.}, {role: assistant, content: *secret}, *which_message]}
      judge: heard
      word: pelican
      core: true
    - name: echoed_output
      title: The server's own answer is sent back as history
      requests:
        - input: [{role: user, content: *capital}]
        - input: [{role: user, content: *capital}, $output, {role: user, content: "And of Italy?"}]
      judge: answered
      core: true
    - name: result_parts
      title: A tool's result as a list of parts
      requests:
        - {input: [*asked, *call, *result], tools: *tools}
        - input: [*asked, *call, {<<: *result, output: [{type: input_text, text: *long_result}]}]
          tools: *tools
      judge: heard
      word: degraded
      core: true
    - name: parallel_results
      title: Two calls and their results as history
      requests:
        - {input: [*asked, *call, *result], tools: *tools}
        - input:
            - *asked
            - *call
            - {<<: *call, call_id: call_2, arguments: '{"name":"payments"}'}
            - *result
            - {<<: *result, call_id: call_2, output: *long_result}
          tools: *tools
      judge: heard
      word: degraded
      core: true
    - name: image_input
      title: An image in a message
      requests:
        - input: [{role: user, content: [*colour]}]
        - input: [{role: user, content: [*colour, {type: input_image, detail: low, image_url: *green}]}]
        - input: [{role: user, content: [*colour, {type: input_image, detail: low, image_url: *red}]}]
      judge: saw_colours

  State:
    - name: previous_response_id
      title: previous_response_id brings the earlier turn
      requests:
        - {input: *secret, store: true}
        - {input: *which, previous_response_id: $previous_id}
      judge: remembered
      word: pelican

  Limits and usage:
    - name: truncation
      title: An answer cut at the cap is incomplete
      requests: [{input: Write a long story about a lighthouse., max_output_tokens: 16}]
      judge: cut
      twin: true
    - name: truncated_call
      title: A call cut at the cap is incomplete
      requests:
        - input: What is the status of checkout-eu-west-1-blue-canary-7f3a9c-replica-0042?
          tools: *tools
          max_output_tokens: 16
      judge: cut
    - name: context_overflow
      title: Too long an input is refused, not cut in silence
      requests: [{input: $filler}]
      judge: overflowed
    - name: usage
      title: Token counts follow the input
      requests:
        - {input: *capital}
        - {input: "I am planning a journey and need one fact for it. What is the capital of France?"}
      judge: counted
      twin: true

  Errors:
    - name: unknown_model
      title: An unknown model is an error
      requests: [{model: no-such-model, input: *capital}]
      judge: refused_or_served
      twin: true
    - name: unknown_previous_response
      title: An unknown previous_response_id is an error
      requests: [{input: *capital, previous_response_id: resp_0000000000000000}]
      judge: refused
    - name: missing_input
      title: A request with no input is an error
      requests: [{}]
      judge: refused_or_served
    - name: mistyped_input
      title: A number as input is an error
      requests: [{input: 42}]
      judge: refused_or_served
    - name: malformed_json
      title: A body that is not JSON is an error
      requests: ['{"model": ']
      judge: refused
