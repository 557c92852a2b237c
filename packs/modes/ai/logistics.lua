-- The frame's steps that deal with support ships, bays and warping.

local function never()
  return false
end

return {
  modes = {},
  start = never,
  warping = never,
  cancel_rearm = never,
  be_repaired = never,
  support_available = never,
  depart = never,
}
