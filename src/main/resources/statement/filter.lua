-- Mends what pandoc has read of a statement, with the marks that preamble.tex leaves in it.

local MARK = "^simpan:(%a+):?(.*)$"

local labels = {} -- by name, each with a word and a number
local latest = {word = "", number = ""} -- what a label here would name
local counts = {}
local sections = {}
local float = ""
local inPart = false

local function nextNumber(word)
  counts[word] = (counts[word] or 0) + 1
  return tostring(counts[word])
end

local function numberLink(link)
  local kind, name = link.target:match(MARK)
  if kind == "float" then
    float = pandoc.utils.stringify(link.content)
  elseif kind == "part" or kind == "whole" then
    inPart = kind == "part"
    latest = {word = float, number = tostring((counts[float] or 0) + 1)}
  elseif kind == "caption" and float ~= "" and not inPart then
    latest = {word = float, number = nextNumber(float)}
    return pandoc.Str(float .. " " .. latest.number .. ": ")
  elseif kind == "label" then
    labels[name] = latest
  elseif kind ~= "caption" then
    return nil
  end
  return {}
end

-- Only a formula with a label gets a number, because pandoc 2 forgets which ones had a star.
local function numberFormula(formula)
  local tex = formula.text
  local marks = ""
  local function mark(name)
    labels[name] = {word = "", number = nextNumber("equation")}
    marks = marks .. "\\qquad(" .. labels[name].number .. ")"
    return ""
  end
  tex = tex:gsub("(.-)(\\\\)", function(row, rowEnd)
    marks = ""
    return row:gsub("\\href{simpan:label:(.-)}{}", mark) .. marks .. rowEnd
  end)
  marks = ""
  tex = tex:gsub("\\href{simpan:label:(.-)}{}", mark)
  for _, name in ipairs({"equation", "align", "gather", "alignat"}) do
    tex = tex:gsub("(\\%a+{" .. name .. ")}", "%1*}")
  end
  local body, ending = tex:match("^(.*)(\\end{%a+%*?}%s*)$")
  if not body or not (ending:find("%*") or ending:find("aligned") or ending:find("eqnarray")) then
    body, ending = tex, ""
  end
  formula.text = marks == "" and tex or body:gsub("%s+$", "") .. marks .. ending
  return formula
end

local function numberInline(inline)
  if inline.t == "Link" then return numberLink(inline) end
  if inline.t == "Math" then return numberFormula(inline) end
end

-- Pandoc's own walk takes all inlines before any block, and so would lose their order.
local function numberBlocks(blocks)
  for i, block in ipairs(blocks) do
    if block.t == "Header" and not block.classes:includes("unnumbered") then
      for level = 1, block.level do sections[level] = sections[level] or 0 end
      sections[block.level] = sections[block.level] + 1
      for level = #sections, block.level + 1, -1 do sections[level] = nil end
      latest = {word = "", number = table.concat(sections, ".")}
    end
    if block.t == "Div" then
      block.content = numberBlocks(block.content)
    elseif block.t == "OrderedList" then
      local items = block.content
      for n, item in ipairs(items) do
        latest = {word = "", number = tostring(block.start + n - 1)}
        items[n] = numberBlocks(item)
      end
      block.content = items
    else
      block = pandoc.walk_block(block, {Inline = numberInline})
    end
    blocks[i] = block
  end
  return blocks
end

local function reference(kind, name)
  local label = labels[name]
  if not label then
    io.stderr:write("Unknown label: " .. name .. "\n")
    return "??"
  end
  return kind == "autoref" and label.word ~= "" and label.word .. " " .. label.number or label.number
end

-- LatexSource writes an ASCII character as U+E000 plus its code.
local function withLiterals(text, format)
  return (text:gsub("\238([\128\129])(.)", function(high, low)
    return format:format((high:byte() - 128) * 64 + low:byte() - 128)
  end))
end

-- Typewriter type has no dashes or curly quotes, but pandoc makes them there too.
local AS_TYPED = {["–"] = "--", ["—"] = "---", ["“"] = '"', ["”"] = '"', ["‘"] = "`", ["’"] = "'"}

local function fill(inline)
  if inline.t == "Link" and inline.target:match(MARK) then
    return pandoc.Str(reference(inline.target:match(MARK)))
  elseif inline.t == "Str" then
    inline.text = withLiterals(inline.text, "%c")
  elseif inline.t == "Code" then
    inline.text = withLiterals(inline.text:gsub("\226\128.", AS_TYPED), "%c")
  elseif inline.t == "Math" then
    inline.text = withLiterals(inline.text:gsub("\\href{simpan:(%a+):(.-)}{}", reference), "\\char%d ")
  end
  return inline
end

local function dropIfEmpty(paragraph)
  for _, inline in ipairs(paragraph.content) do
    if inline.t ~= "Space" and inline.t ~= "SoftBreak" then return nil end
  end
  return {}
end

return {
  {Pandoc = function(document) return pandoc.Pandoc(numberBlocks(document.blocks), document.meta) end},
  {Inline = fill, Para = dropIfEmpty},
}
