<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a person. -->
<TS version="2.1" language="zh_CN">
  <context>
    <name>Inhabit</name>
    <message>
      <location filename="../plugin.py" />
      <source>Install the current QGIS for macOS from qgis.org, which has a newer one.</source>
      <translation>请从 qgis.org 安装最新的 macOS 版 QGIS，它自带较新的 Python。</translation>
    </message>
    <message>
      <location filename="../plugin.py" />
      <source>Install a QGIS that is built with a newer one, such as that of conda-forge or Flatpak.</source>
      <translation>请安装基于较新 Python 构建的 QGIS，如 conda-forge 或 Flatpak 版。</translation>
    </message>
    <message>
      <location filename="../plugin.py" />
      <source>Inhabit needs Python 3.10 or newer, and this QGIS has Python {version}. {fix}</source>
      <translation>Inhabit 需要 Python 3.10 或更高版本，而此 QGIS 使用的是 Python {version}。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/fields/measures.py" />
      <source>Layer '{layer}', field '{field}': the heights could be feet or metres. Small buildings are about {height:.0f} high. Choose the unit under 'Unit of the heights' (HEIGHT_UNIT). If the field is a height above sea level, choose another.</source>
      <translation>图层“{layer}”，字段“{field}”：高度的单位可能是英尺，也可能是米。小型建筑的高度约为 {height:.0f}。请在“高度单位”（HEIGHT_UNIT）中选择单位。若该字段是海拔高度，请另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/fields/measures.py" />
      <source>Layer '{layer}' has no buildings with a shape. Check its filter or selection, or, for a CSV, its header row and coordinates.</source>
      <translation>图层“{layer}”中没有带几何图形的建筑。请检查其过滤条件或选择；若为 CSV，请检查表头和坐标。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/fields/measures.py" />
      <source>Layer '{layer}' has no footprint areas. Use polygons, or points with a field that holds each footprint in m² (AREA_FIELD).</source>
      <translation>图层“{layer}”没有基底面积。请使用面图层，或带基底面积（m²）字段的点图层（AREA_FIELD）。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/restore.py" />
      <source>{place}: '{value}' is not a building type. Use one of: {types}.</source>
      <translation>{place}：“{value}”不是建筑类型。请使用以下之一：{types}。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/known.py" />
      <source>Facts in layer '{layer}'</source>
      <translation>图层“{layer}”中的已知信息条数</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/known.py" />
      <source>Give larger sets of counts as a survey field, or as jobs.</source>
      <translation>数量更多时，请改用调查字段或就业岗位提供。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/known.py" />
      <source>Layer '{layer}' has no field '{field}'. Each fact needs a 'role' and a number of 'people'.</source>
      <translation>图层“{layer}”没有字段“{field}”。每条已知信息都需要“role”（角色）和“people”（人数）。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/known.py" />
      <source>'{value}' is no role. Use one of: {roles}.</source>
      <translation>“{value}”不是有效的角色。请使用以下之一：{roles}。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/known.py" />
      <source>Give the number of people, or 0 for an empty building.</source>
      <translation>请填写人数；空置建筑填 0。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/known.py" />
      <source>Give a share from 0 to 1, or leave it empty.</source>
      <translation>请填写 0 到 1 之间的比例，或留空。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/scenario/planned.py" />
      <source>Layer '{layer}' does not say how large the planned buildings are. Give it a field named floors, height or dwellings.</source>
      <translation>图层“{layer}”未说明规划建筑的规模。请为其添加名为 floors、height 或 dwellings 的字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/uses/mapping.py" />
      <source>The use mapping '{layer}' has letters that cannot be read. Save it as 'CSV UTF-8'.</source>
      <translation>用途映射“{layer}”含有无法读取的字符。请另存为“CSV UTF-8”。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/uses/mapping.py" />
      <source>The use mapping '{layer}' needs two columns headed 'value' and 'type'. It has: {fields}.</source>
      <translation>用途映射“{layer}”需要表头为“value”和“type”的两列。现有：{fields}。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/uses/values.py" />
      <source>Different values in layer '{layer}', field '{field}'</source>
      <translation>图层“{layer}”字段“{field}”中不同值的个数</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/uses/values.py" />
      <source>Choose a field of categories, not of names or ids.</source>
      <translation>请选择类别字段，而非名称或 ID 字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/uses/vocabulary.py" />
      <source>The use mapping gives '{value}' the type '{name}', which does not exist. Use one of: {types}.</source>
      <translation>用途映射为“{value}”指定的类型“{name}”不存在。请使用以下之一：{types}。</translation>
    </message>
    <message>
      <location filename="../algorithms/buildings/uses/vocabulary.py" />
      <source>The use mapping gives '{value}' two types, {first} and {second}. Keep one.</source>
      <translation>用途映射为“{value}”指定了 {first} 和 {second} 两种类型。请只保留一种。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/hours.py" />
      <source>There are several sets of hour fields, starting with {first}. Choose one set as the hour fields.</source>
      <translation>存在多组小时字段，分别以 {first} 开始。请选择一组作为小时字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/hours.py" />
      <source>The hour fields run from '{first}' to '{last}', so the hour after midnight could be either of them. Choose all 24 as the hour fields, in order, starting with the one for 00:00 to 01:00.</source>
      <translation>小时字段从“{first}”到“{last}”，午夜后的第一个小时可能是其中任一个。请从 00:00 至 01:00 的字段开始，按顺序选择全部 24 个小时字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/hours.py" />
      <source>Layer '{layer}': {problem}</source>
      <translation>图层“{layer}”：{problem}</translation>
    </message>
    <message>
      <location filename="../algorithms/core/hours.py" />
      <source>Layer '{layer}' needs a field for each hour, named like h00 to h23, or 24 fields chosen in order from midnight. Found: {fields}. For a table with one row per hour, run 'Prepare an activity grid' first.</source>
      <translation>图层“{layer}”需要每小时一个字段，命名形如 h00 至 h23，或从午夜起按顺序选择 24 个字段。现有：{fields}。若表格为每小时一行，请先运行“准备活动网格”。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/layer.py" />
      <source>Layer '{layer}' has no field '{field}'. Choose one of: {fields}.</source>
      <translation>图层“{layer}”没有字段“{field}”。请从以下字段中选择：{fields}。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/layer.py" />
      <source>Layer '{layer}', field '{field}', feature {id}</source>
      <translation>图层“{layer}”，字段“{field}”，要素 {id}</translation>
    </message>
    <message>
      <location filename="../algorithms/core/limits.py" />
      <source>{what}: {count:,.0f}, and the limit is {limit:,}. {fix}</source>
      <translation>{what}：{count:,.0f}，上限为 {limit:,}。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>{place}: '{value}' is ambiguous. It was read as {number:.0f}, since the other values are whole.</source>
      <translation>{place}：“{value}”有歧义。因其他值均为整数，已读作 {number:.0f}。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>Layer '{layer}', field '{field}': negative counts were read as missing: {n:,} (features {ids}).</source>
      <translation>图层“{layer}”，字段“{field}”：{n:,} 个负数已视为缺失（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>Layer '{layer}', field '{field}' holds no counts. Choose another field, or check the join.</source>
      <translation>图层“{layer}”的字段“{field}”中没有计数。请另选字段，或检查连接。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>{place}: '{value}' is ambiguous. The dot could separate thousands or decimals. If it means {number:.0f}, remove the thousands separators from the table. If the counts are fractions, round them to two decimals.</source>
      <translation>{place}：“{value}”有歧义，其中的点可能是千位分隔符，也可能是小数点。若表示 {number:.0f}，请去掉表中的千位分隔符。若计数带小数，请保留两位小数。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>{place}: '{value}' was read as {number:.0f}, as were similar ones ({n:,} in all), since the other counts are whole and all lie under 1,000.</source>
      <translation>{place}：“{value}”被读作 {number:.0f}，类似的值也是如此（共 {n:,} 个），因为其他计数都是整数且都小于 1,000。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>{place}: the field holds words ({words}) and no numbers. Choose another field.</source>
      <translation>{place}：该字段只有文字（{words}），没有数字。请另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/numeric_fields.py" />
      <source>Layer '{layer}', field '{field}': values that are not numbers were read as missing: {n:,}, such as {words} (features {ids}).</source>
      <translation>图层“{layer}”，字段“{field}”：{n:,} 个非数字值已视为缺失，如 {words}（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/parsing.py" />
      <source>{place}: '{value}' is not a number. Correct it, empty it, or choose another field.</source>
      <translation>{place}：“{value}”不是数字。请更正、清空，或另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/core/parsing.py" />
      <source>{place}: '{value}' is ambiguous. The mark could separate thousands or decimals, and no other value shows which. Remove the thousands separators, or store the field as numbers.</source>
      <translation>{place}：“{value}”有歧义。该符号可能是千位分隔符或小数点，且无法从其他值判断。请去掉千位分隔符，或将字段存为数值型。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/aged_groups.py" />
      <source>The table of the groups' ages has the row '{group}', '{ages}'. Name one of the groups ({groups}), and ages such as 75+ or 6-11.</source>
      <translation>人群年龄表中有一行为“{group}”、“{ages}”。请填写其中一个人群（{groups}），年龄写成 75+ 或 6-11 的形式。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/ages.py" />
      <source>The table of age shares</source>
      <translation>年龄构成表</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/ages.py" />
      <source>The age shares add up to {total:g}. Give each a percentage, so that they add up to 100.</source>
      <translation>年龄构成之和为 {total:g}。请逐项填写百分比，使总和为 100。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/ages.py" />
      <source>Layer '{layer}'</source>
      <translation>图层“{layer}”</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/ages.py" />
      <source>Choose the age fields of layer '{layer}'.</source>
      <translation>请选择图层“{layer}”的年龄字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/ages.py" />
      <source>{source}: the age bands ({names}) must cover every age once. Name them like 0-4, 5-14, 15-64 and 65+, or give seven in this order: {groups}.</source>
      <translation>{source}：年龄段（{names}）必须不重不漏地覆盖所有年龄。请按 0-4、5-14、15-64、65+ 的形式命名，或按此顺序给出七个：{groups}。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/countries.py" />
      <source>There are no age figures for the country '{name}' (COUNTRY). Give its ISO code, such as FI or FIN, or its English name. For a place that has none, give a similar country, or the age shares (AGE_SHARES).</source>
      <translation>没有国家或地区“{name}”的年龄数据（COUNTRY）。请填写其 ISO 代码（如 FI 或 FIN）或英文名称。若当地没有数据，请填写情况相近的国家或地区，或提供年龄构成（AGE_SHARES）。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/countries.py" />
      <source>The closest name is {name}.</source>
      <translation>最接近的名称是 {name}。</translation>
    </message>
    <message>
      <location filename="../algorithms/demography/group_names.py" />
      <source>{n} group fields were chosen. Choose at most {limit}.</source>
      <translation>选择了 {n} 个人群字段，最多可选 {limit} 个。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>No NVIDIA card with a current driver was found. Update the driver, or install for the CPU instead.</source>
      <translation>未找到装有较新驱动程序的 NVIDIA 显卡。请更新驱动程序，或改装 CPU 版。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>The {card} is too old for PyTorch. Install for the CPU instead.</source>
      <translation>{card} 过旧，PyTorch 不支持。请改装 CPU 版。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>The {card} needs NVIDIA's driver {needed} or newer, and has {driver}. Update the driver.</source>
      <translation>{card} 需要 {needed} 或更高版本的 NVIDIA 驱动程序，当前为 {driver}。请更新驱动程序。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>'{text}' is not a PyTorch version such as 2.13.0.</source>
      <translation>“{text}”不是形如 2.13.0 的 PyTorch 版本号。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>Leave 'PyTorch version' empty.</source>
      <translation>请将“PyTorch 版本”留空。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>Start QGIS with a shorter profile folder, such as --profiles-path C:\QGIS, and install again.</source>
      <translation>请用路径更短的用户配置文件夹启动 QGIS（如 --profiles-path C:\QGIS），然后重新安装。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/builds.py" />
      <source>PyTorch's files would pass Windows' limit of 259 characters for a path in {folder}. {fix}</source>
      <translation>在 {folder} 中，PyTorch 的文件路径会超过 Windows 的 259 个字符上限。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/client.py" />
      <source>The engine stopped unexpectedly (exit code {code}). It may have run out of memory or disk space: free some, or run a smaller area. If it happens again, run 'Check set-up'.
{log}</source>
      <translation>计算引擎意外停止（退出码 {code}）。可能是内存或磁盘空间不足：请释放一些空间，或缩小范围。若再次发生，请运行“检查运行环境”。
{log}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>Add them with OSGeo4W Setup, or install the current standalone QGIS.</source>
      <translation>请用 OSGeo4W Setup 添加，或安装最新的 QGIS 独立安装版。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>Install the current QGIS for macOS.</source>
      <translation>请安装最新的 macOS 版 QGIS。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>Install them with the package manager that installed QGIS, such as python3-pandas.</source>
      <translation>请用安装 QGIS 的包管理器安装，例如 python3-pandas。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>QGIS lacks libraries that the tools need: {names}. {fix}</source>
      <translation>QGIS 缺少工具所需的库：{names}。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>These libraries are in QGIS but do not load: {names}. {fix}</source>
      <translation>QGIS 中有以下库，但无法加载：{names}。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>pyarrow is absent. The tools work without it, but write large layers more slowly.</source>
      <translation>未安装 pyarrow。工具仍可使用，但写入大图层较慢。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>Python {version} at {path}</source>
      <translation>Python {version}，位于 {path}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>The engine needs Python 3.10 or newer. Choose another in the Processing options.</source>
      <translation>计算引擎需要 Python 3.10 或更高版本。请在数据处理选项中另选一个。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>{library} is not installed.</source>
      <translation>未安装 {library}。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>GPU: this computer has an {card}. To use it, choose 'Install the engine for CUDA (NVIDIA)'.</source>
      <translation>GPU：本机装有 {card}。要使用它，请选择“安装 CUDA 版计算引擎（NVIDIA）”。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>The copy in {stray} hides the one in {own}. Rename the first, then restart QGIS.</source>
      <translation>{stray} 中的副本遮蔽了 {own} 中的副本。请重命名前者，然后重启 QGIS。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>it stopped with exit code {code}</source>
      <translation>已停止，退出码 {code}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>GPU: {name}</source>
      <translation>GPU：{name}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>GPU: PyTorch for CUDA {cuda} cannot use the card, so the engine runs on the CPU. Update the NVIDIA driver, then install for CUDA again. {reason}</source>
      <translation>GPU：CUDA {cuda} 版 PyTorch 无法使用该显卡，计算引擎改在 CPU 上运行。请更新 NVIDIA 驱动程序，然后重新安装 CUDA 版。{reason}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/diagnosis.py" />
      <source>GPU: none found. The engine runs on the CPU.</source>
      <translation>GPU：未找到。计算引擎在 CPU 上运行。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Making the environment</source>
      <translation>正在创建环境</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Installing PyTorch</source>
      <translation>正在安装 PyTorch</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Installing the other libraries</source>
      <translation>正在安装其他库</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The new engine</source>
      <translation>新的计算引擎</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The libraries were installed but do not load; see above. Nothing was changed.</source>
      <translation>库已安装但无法加载，详见上文。未作任何更改。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Made from the Python at {path}</source>
      <translation>基于 {path} 处的 Python 创建</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>PyTorch's own site did not deliver. pip's usual PyTorch is taken, which is several GB.</source>
      <translation>未能从 PyTorch 官方站点下载，改用 pip 默认的 PyTorch，大小为数 GB。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Install Python 3.12 from python.org, then run this tool again: it will find it.</source>
      <translation>请从 python.org 安装 Python 3.12，然后再次运行本工具，它会自动找到。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Install the 64-bit Python 3.12 from python.org, choose its python.exe under Settings &gt; Options &gt; Processing &gt; Providers &gt; Inhabit, and run this tool again.</source>
      <translation>请从 python.org 安装 64 位 Python 3.12，在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Inhabit”中选择其 python.exe，然后再次运行本工具。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>Choose another Python under Settings &gt; Options &gt; Processing &gt; Providers &gt; Inhabit.</source>
      <translation>请在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Inhabit”中另选一个 Python。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The engine needs a Python 3.10 or newer outside the QGIS app, and none was found. {fix}</source>
      <translation>计算引擎需要 QGIS 应用之外的 Python 3.10 或更高版本，但未找到。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>A virtual environment could not be made. On Debian or Ubuntu, install python3-venv. {fix}</source>
      <translation>无法创建虚拟环境。在 Debian 或 Ubuntu 上，请安装 python3-venv。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The Python in QGIS could not make a virtual environment. {fix}</source>
      <translation>QGIS 自带的 Python 无法创建虚拟环境。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The disk is full. The engine needs 1 GB, or 6 GB with CUDA, in {folder} and the temporary folder.</source>
      <translation>磁盘已满。计算引擎在 {folder} 和临时文件夹中需要 1 GB 空间，CUDA 版需要 6 GB。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>A file in {folder} could not be written. Check its permissions, and the virus scanner's log.</source>
      <translation>无法写入 {folder} 中的某个文件。请检查其权限和杀毒软件的日志。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>This Python cannot make secure connections. {fix}</source>
      <translation>此 Python 无法建立安全连接。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The download's certificate is not trusted, as happens where an office network inspects traffic. Ask its administrator for the certificate file, and name that in the environment variable PIP_CERT.</source>
      <translation>下载站点的证书不受信任，办公网络检查流量时常会如此。请向网络管理员索取证书文件，并在环境变量 PIP_CERT 中指定该文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The proxy did not let the download through. Check the system's proxy settings, or HTTPS_PROXY.</source>
      <translation>代理服务器未放行此次下载。请检查系统的代理设置或 HTTPS_PROXY。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>The download site could not be reached. Check the network. If it needs a proxy, set the environment variable HTTPS_PROXY under Settings &gt; Options &gt; System and restart QGIS.</source>
      <translation>无法访问下载站点。请检查网络。若需要代理，请在“设置 &gt; 选项 &gt; 系统”中设置环境变量 HTTPS_PROXY，然后重启 QGIS。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>No build of {wanted} was found for this Python on {system}. If you gave a version or an address under the advanced parameters, clear it. {fix}</source>
      <translation>未找到适用于 {system} 上此 Python 的 {wanted} 安装包。若在高级参数中填写了版本或地址，请将其清空。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/installer.py" />
      <source>pip could not install {wanted}. It said:</source>
      <translation>pip 无法安装 {wanted}。其输出为：</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/interpreter.py" />
      <source>The engine's Python '{python}' could not be started ({reason}). This can follow an upgrade of QGIS or of Python. Install the engine again with 'Check set-up', or choose another Python under Settings &gt; Options &gt; Processing &gt; Providers &gt; Inhabit.</source>
      <translation>无法启动计算引擎的 Python“{python}”（{reason}）。升级 QGIS 或 Python 后可能出现这种情况。请用“检查运行环境”重新安装计算引擎，或在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Inhabit”中另选一个 Python。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/interpreter.py" />
      <source>Install Homebrew, then OpenMP with 'brew install libomp'.</source>
      <translation>请先安装 Homebrew，再用“brew install libomp”安装 OpenMP。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/interpreter.py" />
      <source>Install OpenMP with the system's package manager, such as libgomp1.</source>
      <translation>请用系统的软件包管理器安装 OpenMP，如 libgomp1。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/interpreter.py" />
      <source>Install the latest Microsoft Visual C++ Redistributable (x64), then run 'Check set-up'.</source>
      <translation>请安装最新的 Microsoft Visual C++ Redistributable (x64)，然后运行“检查运行环境”。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/interpreter.py" />
      <source>Run 'Check set-up' (inhabit:checksetup) and let it install the engine.</source>
      <translation>请运行“检查运行环境”（inhabit:checksetup）来安装计算引擎。</translation>
    </message>
    <message>
      <location filename="../algorithms/engine/interpreter.py" />
      <source>The engine's Python '{python}' cannot load a library: {reason}. {fix}</source>
      <translation>计算引擎的 Python“{python}”无法加载某个库：{reason}。{fix}</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/comparison.py" />
      <source>Layer '{layer}' has too few zones with people and homes to hold any out: {n}, and it takes {least}. Only a survey can score the methods.</source>
      <translation>图层“{layer}”中有人口和住宅的普查区太少，无法留出：现有 {n} 个，至少需要 {least} 个。只能用调查数据为各方法评分。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/hotspots.py" />
      <source>Within {band:,.0f} m every building is a neighbour of every other. Give a shorter distance.</source>
      <translation>在 {band:,.0f} m 内所有建筑互为邻居。请缩短距离。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/hotspots.py" />
      <source>Layer '{layer}' needs a number in field '{field}' at {n} places or more. Choose another field.</source>
      <translation>图层“{layer}”的字段“{field}”至少需要在 {n} 个位置有数值。请另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/hotspots.py" />
      <source>Layer '{layer}', field '{field}': all values are the same. Choose a field that varies.</source>
      <translation>图层“{layer}”，字段“{field}”：所有值都相同。请选择取值有变化的字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/matching.py" />
      <source>Each building counts wholly in the reference polygon that it overlaps most.</source>
      <translation>每栋建筑整体计入与其重叠最多的参考多边形。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/matching.py" />
      <source>Each polygon of the estimate is shared among the reference polygons by area.</source>
      <translation>估算结果的每个多边形按面积分摊到各参考多边形。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/matching.py" />
      <source>Reference polygons that lie mostly away from the buildings: {n:,}. If people live in that part, the errors are too large. Give the estimate's zones, which leaves out what they do not cover.</source>
      <translation>{n:,} 个参考多边形大部分远离建筑。若该部分有人居住，误差会偏大。请提供估算所用的普查区，以排除其未覆盖的部分。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Units compared</source>
      <translation>比较单元数</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Reference total</source>
      <translation>参考总数</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Estimated total</source>
      <translation>估算总数</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MAE</source>
      <translation>MAE</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MAE, 95% CI from</source>
      <translation>MAE 95% 置信区间下限</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MAE, 95% CI to</source>
      <translation>MAE 95% 置信区间上限</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MAPE (%)</source>
      <translation>MAPE（%）</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>SMAPE (%)</source>
      <translation>SMAPE（%）</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Correlation r</source>
      <translation>相关系数 r</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MBE</source>
      <translation>MBE</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Share misplaced</source>
      <translation>错配比例</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Share inside the interval</source>
      <translation>落在区间内的比例</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MAE minus BIHL's</source>
      <translation>MAE 与 BIHL 之差</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Its 95% margin</source>
      <translation>其 95% 误差范围</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Floor area</source>
      <translation>建筑面积法</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MLR</source>
      <translation>MLR</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>Random forest</source>
      <translation>随机森林</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>LightGBM</source>
      <translation>LightGBM</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>MDEFF</source>
      <translation>MDEFF</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>BIHL</source>
      <translation>BIHL</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>BIHL, no location</source>
      <translation>BIHL，无区位</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>BIHL, no category</source>
      <translation>BIHL，无类别</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>BIHL, constant λ</source>
      <translation>BIHL，恒定 λ</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/settings.py" />
      <source>BIHL, no network</source>
      <translation>BIHL，无神经网络</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/validation.py" />
      <source>No reference count has an estimate to compare with. Check the fields, and that the layers overlap.</source>
      <translation>没有任何参考人数有可比较的估算值。请检查字段，以及图层是否重叠。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/validation.py" />
      <source>The field to group by has {n:,} values, and the limit is {limit:,}. Choose another.</source>
      <translation>分组字段有 {n:,} 个值，上限为 {limit:,}。请另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/evaluation/validation.py" />
      <source>(no value)</source>
      <translation>（无值）</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/coverage.py" />
      <source>A selection or a filter leaves out {n:,} buildings of the estimate. Their people are not counted.</source>
      <translation>选择或过滤条件排除了估算结果中的 {n:,} 栋建筑，其人口未计入。</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/hazard.py" />
      <source>The thresholds '{text}' could be one number or two. Write 0.5 with a point, or '1, 2' with a space.</source>
      <translation>阈值“{text}”可能是一个数，也可能是两个数。小数请用小数点，如 0.5；多个数请加空格，如“1, 2”。</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/hazard.py" />
      <source>Give up to {n} rising thresholds in the raster's unit, such as 0.3, 1, 2, not '{text}'.</source>
      <translation>请按栅格的单位给出最多 {n} 个递增的阈值，如 0.3, 1, 2，而不是“{text}”。</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/raster.py" />
      <source>The buildings cannot be shown in the CRS of the raster to match. Choose another raster.</source>
      <translation>建筑无法转换到要对齐的栅格的坐标参照系。请另选栅格。</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/raster.py" />
      <source>The raster would have {columns:,.0f} by {rows:,.0f} cells, and the limit is {limit:,} cells. Choose larger cells, or remove buildings that lie far from the rest.</source>
      <translation>栅格将有 {columns:,.0f} × {rows:,.0f} 个像元，上限为 {limit:,} 个。请增大像元，或移除远离其他建筑的建筑。</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/settings.py" />
      <source>Share of the footprint</source>
      <translation>按基底面积比例</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/settings.py" />
      <source>Every building touched</source>
      <translation>所有相交的建筑</translation>
    </message>
    <message>
      <location filename="../algorithms/exposure/settings.py" />
      <source>Only buildings wholly inside</source>
      <translation>仅完全位于区域内的建筑</translation>
    </message>
    <message>
      <location filename="../algorithms/geometry/misalignment.py" />
      <source>In China, Amap and Tencent (GCJ-02) and Baidu (BD-09) coordinates lie hundreds of metres off WGS 84. Convert such layers with the tool inhabit:chinacoordinates.</source>
      <translation>在中国，高德、腾讯（GCJ-02）和百度（BD-09）坐标与 WGS 84 相差数百米。请用工具 inhabit:chinacoordinates 转换此类图层。</translation>
    </message>
    <message>
      <location filename="../algorithms/geometry/misalignment.py" />
      <source>Layers '{first}' and '{second}' do not overlap. Check that they show the same place, and that each has the right CRS.</source>
      <translation>图层“{first}”与“{second}”不重叠。请检查两者是否为同一地点，以及各自的坐标参照系是否正确。</translation>
    </message>
    <message>
      <location filename="../algorithms/geometry/overlay.py" />
      <source>Layer '{layer}' has no polygon with an area. Buffer points and lines first.</source>
      <translation>图层“{layer}”没有具有面积的多边形。点和线请先生成缓冲区。</translation>
    </message>
    <message>
      <location filename="../algorithms/geometry/point_cells.py" />
      <source>Grid cells in '{layer}'</source>
      <translation>“{layer}”中的网格单元数</translation>
    </message>
    <message>
      <location filename="../algorithms/geometry/point_cells.py" />
      <source>Use larger cells or a smaller area.</source>
      <translation>请增大单元或缩小范围。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/day.py" />
      <source>At {hour:02d}:00 the known counts add up to {known:,.0f}, but the whole area is to hold {total:,.0f}.</source>
      <translation>{hour:02d}:00 的已知人数合计为 {known:,.0f}，但整个区域的总人数应为 {total:,.0f}。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/curves.py" />
      <source>Layer '{layer}' must have one row for each hour from 0 to 23, in the field 'hour'.</source>
      <translation>图层“{layer}”必须为 0 至 23 时各设一行，小时写在字段“hour”中。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/curves.py" />
      <source>{place}: a daily curve needs a number of 0 or more.</source>
      <translation>{place}：日变化曲线的值必须是不小于 0 的数。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/curves.py" />
      <source>The curves in '{layer}' are zero all day.</source>
      <translation>“{layer}”中的曲线全天为零。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/grid.py" />
      <source>Layer '{layer}' has no activity where the buildings are. Check its hour fields and its CRS.</source>
      <translation>图层“{layer}”在建筑所在处没有活动量。请检查其小时字段和坐标参照系。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/patterns.py" />
      <source>Layer '{layer}' has fewer than {n} cells with activity, too few to cluster.</source>
      <translation>图层“{layer}”中有活动量的单元少于 {n} 个，无法聚类。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/signal.py" />
      <source>The activity grid is zero at night, so it cannot count the people present. Choose 'usage index'.</source>
      <translation>活动网格夜间为零，不可能是在场人数。请选择“使用强度指数”。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/signal.py" />
      <source>Where people live, the activity grid '{layer}' is {rise:.1f} times as high in the late evening as at night. It could count the people present, or how much they use their phones, and the day's total depends on which. Say what the grid measures (SIGNAL).</source>
      <translation>在居住区，活动网格“{layer}”晚间的值是深夜的 {rise:.1f} 倍。它统计的可能是在场人数，也可能是手机使用强度，而白天的总人数取决于是哪一种。请指明活动网格的含义（SIGNAL）。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/patterns/signal.py" />
      <source>The activity grid '{layer}' covers only {share:.0%} of the residents, so it cannot tell how many people the whole area holds by day. Give a grid that covers the area, clip the zones to the grid, or leave the grid out. To go on with it, give the people in the area at each hour (HOURLY_TOTALS), or say what the grid measures (SIGNAL).</source>
      <translation>活动网格“{layer}”只覆盖 {share:.0%} 的常住人口，无法据此推断整个区域白天的人数。请提供覆盖全区的网格、将普查区裁剪到网格范围，或不使用网格。若仍要使用，请提供区域内各小时总人数（HOURLY_TOTALS），或指明活动网格的含义（SIGNAL）。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/people/given.py" />
      <source>{fact} has no hours. Give it hours such as 18:00-22:00.</source>
      <translation>{fact} 没有时段。请填写时段，例如 18:00-22:00。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/people/given.py" />
      <source>{fact} has the hours '{text}'. Write them like 18:00-22:00, Mo-Fr 08:00-16:00 or 24/7.</source>
      <translation>{fact} 的时段为“{text}”。请写成 18:00-22:00、Mo-Fr 08:00-16:00 或 24/7 的形式。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/enrolment.py" />
      <source>The school hours table has the row '{name}', '{text}'. Give one of {levels}, and hours like 08:00-15:30.</source>
      <translation>在校时间表中有一行为“{name}”、“{text}”。请填写 {levels} 之一，时间写成 08:00-15:30 的形式。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/jobs.py" />
      <source>Layer '{layer}': {count} repeated features were counted once.</source>
      <translation>图层“{layer}”：{count} 个重复要素只计一次。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/jobs.py" />
      <source>Layer '{layer}': areas that are the total of those inside them were left out (features {ids}).</source>
      <translation>图层“{layer}”：已排除作为其内部各区域合计的区域（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/jobs.py" />
      <source>Layer '{layer}': employed residents need polygons.</source>
      <translation>图层“{layer}”：就业居民需要面要素。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/jobs.py" />
      <source>Where the employed are not wholly counted, {share:.0%} of adults work.</source>
      <translation>在就业居民统计不全之处，按 {share:.0%} 的成年人就业计。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/timetable.py" />
      <source>The opening hours table gives '{name}' the hours '{text}'. Write them on a 24-hour clock, like 09:00-17:30, Mo-Fr 08:00-18:00, 24/7 or closed.</source>
      <translation>开放时间表中“{name}”的时间为“{text}”。请用 24 小时制填写，如 09:00-17:30、Mo-Fr 08:00-18:00、24/7 或 closed。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/timetable.py" />
      <source>The opening hours table names '{name}', which is no kind of place and no value of the use or land use fields. The kinds are: {kinds}.</source>
      <translation>开放时间表中的“{name}”既不是场所类别，也不是用途或土地利用字段的值。场所类别有：{kinds}。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/timetable.py" />
      <source>The opening hours for '{name}' change nothing: homes are always open.</source>
      <translation>“{name}”的开放时间不起作用：住宅始终开放。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/places/timetable.py" />
      <source>Layer '{layer}', field '{field}': the opening hours of {n:,} buildings were not understood, so those of their kind are used: {values} (features {ids}). Write them like Mo-Fr 09:00-17:30.</source>
      <translation>图层“{layer}”，字段“{field}”：{n:,} 栋建筑的开放时间无法解析，改用所属类别的时间：{values}（要素 {ids}）。请写成 Mo-Fr 09:00-17:30 的形式。</translation>
    </message>
    <message>
      <location filename="../algorithms/hourly/prepare.py" />
      <source>The ablation and the baseline need an activity grid.</source>
      <translation>消融和基线方法需要活动网格。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/coverage.py" />
      <source>Buildings are missing from layer '{layer}': the homes of some zones ({n:,}: {names}) would have under 2 m² of floor per person. Add the missing buildings, or check the types, floors and population field.</source>
      <translation>图层“{layer}”缺少建筑：部分普查区（{n:,} 个：{names}）的人均住宅建筑面积将不足 2 m²。请补充缺失的建筑，或检查类型、层数和人口字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/coverage.py" />
      <source>Buildings may be missing from layer '{layer}' in the zones at its edge ({n:,}: {names}). If so, their people would crowd into the buildings that it has.</source>
      <translation>图层“{layer}”在其边缘的普查区（{n:,} 个：{names}）可能缺少建筑。若是如此，这些普查区的人口会挤进现有的建筑。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/coverage.py" />
      <source>Layer '{layer}' has {people:,.1f} people for {area:,.0f} m² of homes, so its counts seem to be in thousands. If so, multiply the population field by 1000. If not, choose to place everyone (PLACE_ALL).</source>
      <translation>图层“{layer}”中 {area:,.0f} m² 的住宅只有 {people:,.1f} 人，其计数似乎以千人为单位。若是，请将人口字段乘以 1000；若不是，请选择分配全部人口（PLACE_ALL）。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/coverage.py" />
      <source>If the layer is an extract, give the polygon within which it is complete as the study area (STUDY_AREA). If no buildings are missing, choose to place everyone (PLACE_ALL). Both are under Advanced.</source>
      <translation>若该图层只是截取的一部分，请将建筑完整的范围多边形设为研究区（STUDY_AREA）。若并未缺少建筑，请选择分配全部人口（PLACE_ALL）。两项都在“高级参数”中。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/groups.py" />
      <source>Only the fields of one layer can be added up as a group. Choose one layer's fields.</source>
      <translation>只有同一图层的字段才能合并为一个人群。请只选一个图层的字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/groups.py" />
      <source>Layer '{layer}', field '{field}' holds shares, by its name or values. Multiply them by the population in a new field. If they are counts with a misleading name, rename the field.</source>
      <translation>图层“{layer}”，字段“{field}”：从名称或数值看，它存放的是比例。请新建字段，将其乘以人口数。若其实是人数而名称有误导，请重命名该字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/zone_rows.py" />
      <source>{place}: the zone is repeated in feature {other} with another count ({first:g} and {second:g}). Keep one row for each zone: filter the layer, or add the rows up with the Aggregate tool.</source>
      <translation>{place}：该普查区与要素 {other} 重复，但人数不同（{first:g} 和 {second:g}）。每个普查区请只保留一行：过滤图层，或用“聚合”工具对各行求和。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/zones.py" />
      <source>Layer '{layer}' has no polygons. The tool inhabit:census makes census zones from a table and its boundaries, from points or from a raster.</source>
      <translation>图层“{layer}”没有多边形。工具 inhabit:census 可由表格及其边界、点或栅格生成普查区。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/census/zones.py" />
      <source>Layer '{layer}': zone {first} overlaps zone {second}, and {share:.0%} of its buildings lie in other zones too. Their people would count twice. Keep one level or year of zones.</source>
      <translation>图层“{layer}”：普查区 {first} 与 {second} 重叠，其 {share:.0%} 的建筑同时位于其他普查区，人口会被重复计算。请只保留同一层级、同一年份的普查区。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/households/predictors.py" />
      <source>Further predictors</source>
      <translation>其他预测变量</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/households/predictors.py" />
      <source>Keep those that matter most.</source>
      <translation>请只保留最重要的。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/households/predictors.py" />
      <source>Layer '{layer}', field '{field}' has a different text for almost every building, so it predicts nothing. Remove it from the further predictors.</source>
      <translation>图层“{layer}”的字段“{field}”几乎每栋建筑的文本都不同，没有预测作用。请将其从“其他预测变量”中移除。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/households/surroundings.py" />
      <source>Layer '{layer}', field '{field}' has no count above 0 where the homes are. Check the field and the layer's CRS, or leave the grid out.</source>
      <translation>图层“{layer}”的字段“{field}”在住宅所在处没有大于 0 的计数。请检查字段和图层的坐标参照系，或不使用该网格。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/mdeff/settings.py" />
      <source>night lights</source>
      <translation>夜间灯光</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/mdeff/settings.py" />
      <source>residential places</source>
      <translation>居住类兴趣点</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/mdeff/settings.py" />
      <source>weekday activity</source>
      <translation>工作日活动</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/mdeff/settings.py" />
      <source>weekend activity</source>
      <translation>周末活动</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/mdeff/settings.py" />
      <source>night grid</source>
      <translation>夜间网格</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/model_file.py" />
      <source>The model file '{name}' was not found. Check its path.</source>
      <translation>未找到模型文件“{name}”。请检查路径。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/model_file.py" />
      <source>Bytes in the model file '{name}'</source>
      <translation>模型文件“{name}”的字节数</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/model_file.py" />
      <source>Choose a file that Inhabit saved as its model.</source>
      <translation>请选择由 Inhabit 保存的模型文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/model_file.py" />
      <source>The model file '{name}' has version {version}, from a newer Inhabit. This one reads version {known}. Update the plugin.</source>
      <translation>模型文件“{name}”的版本为 {version}，来自较新的 Inhabit；当前只能读取版本 {known}。请更新插件。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/model_file.py" />
      <source>The file '{name}' is damaged, or is not an Inhabit model. Save the model again.</source>
      <translation>文件“{name}”已损坏，或不是 Inhabit 模型。请重新保存模型。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/night.py" />
      <source>Surroundings</source>
      <translation>周边环境</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/night.py" />
      <source>Households</source>
      <translation>住户</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/night.py" />
      <source>Prior</source>
      <translation>先验</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/night.py" />
      <source>Network</source>
      <translation>神经网络</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/night.py" />
      <source>Layer '{layer}' has no homes in a zone with people, so there is nothing to learn from. Check the use fields, or choose the floor area method.</source>
      <translation>图层“{layer}”在有人口的普查区内没有住宅，无从学习。请检查用途字段，或选择建筑面积法。</translation>
    </message>
    <message>
      <location filename="../algorithms/residents/scenario.py" />
      <source>There are no homes with residents, from which to tell how full the planned ones are.</source>
      <translation>没有已住人的住宅，无法据以推断规划住宅的居住密度。</translation>
    </message>
    <message>
      <location filename="../algorithms/sampletown/town.py" />
      <source>workday</source>
      <translation>工作日</translation>
    </message>
    <message>
      <location filename="../algorithms/sampletown/town.py" />
      <source>The sample town can have {fewest} to {most} buildings.</source>
      <translation>示例城镇的建筑数可为 {fewest} 至 {most} 栋。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>'{layer}' has no header row. Give the columns' numbers as 'Value field', 'Time field', and 'Cell id field of the table' or 'X field' and 'Y field'. Its first row is: {row}.</source>
      <translation>“{layer}”没有表头行。请在“数值字段”“时间字段”以及“表格的单元 ID 字段”（或“X 字段”和“Y 字段”）中填写列号。其第一行为：{row}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>The sheets used are: {sheets}.</source>
      <translation>使用的工作表：{sheets}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>Layer '{layer}' has no rows, so it counts as missing data.</source>
      <translation>图层“{layer}”没有任何行，视为数据缺失。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>The activity data holds no values. Choose other files or layers.</source>
      <translation>活动数据中没有数值。请另选文件或图层。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>The data was read with {reading}.</source>
      <translation>数据的读取方式：{reading}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>{n} inputs were read with {reading}.</source>
      <translation>{n} 个输入的读取方式：{reading}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>No field holds a count, so each row is one phone seen. If one does, set 'Value field'.</source>
      <translation>没有计数字段，因此每行视为观测到一部手机。若有计数字段，请设置“数值字段”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>The inputs mix points with cells, or counts with plain rows. Prepare one kind at a time.</source>
      <translation>输入中混有点与网格单元，或混有计数与逐条记录。请每次只准备一种。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>The points lie much further apart than the cell size, so most of the area gets no cell. Choose a larger size or, for masts, the area nearest to each point.</source>
      <translation>点的间距远大于单元大小，大部分区域没有单元。请增大单元；若为基站，请选择“距各点最近的区域”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>{count:,} values repeat a place and time, and were counted once.</source>
      <translation>{count:,} 个值的地点和时间重复，只计一次。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>In {count:,} cases they differ, and their mean was taken. If such rows are parts of a total, set 'Repeated rows' to add them up.</source>
      <translation>其中 {count:,} 处数值不同，已取平均。若这些行是总数的组成部分，请将“重复行”设为“求和”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>Where a place has several counts within one hour, their mean was taken.</source>
      <translation>同一地点在一小时内有多个计数时，已取平均。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>{count:,} busy places have no row on some days. Those days were left out of their average.</source>
      <translation>{count:,} 个繁忙地点在某些日期没有记录。这些日期未计入其平均值。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>No row of '{layer}' has both a place and a time on the chosen days.</source>
      <translation>在所选日期中，“{layer}”没有同时具有地点和时间的行。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>They are in different inputs.</source>
      <translation>它们来自不同的输入。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>{count:,} cells have no value at any hour and were left out.</source>
      <translation>{count:,} 个单元在所有小时都没有值，已排除。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/assemble.py" />
      <source>{count:,} places lie outside the cells of '{layer}' and were left out.</source>
      <translation>{count:,} 个地点位于“{layer}”的单元之外，已排除。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/counts.py" />
      <source>It is not clear which field of '{layer}' counts people: {fields}. Name one as 'Value field', or several joined by ' + '. Enter {rows} there if each row is one phone seen.</source>
      <translation>无法确定“{layer}”的哪个字段是人数：{fields}。请在“数值字段”中指定一个，或用“ + ”连接多个。若每行代表观测到的一部手机，请在该处输入 {rows}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/counts.py" />
      <source>They differ in '{field}'.</source>
      <translation>它们的“{field}”不同。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/counts.py" />
      <source>Their values differ.</source>
      <translation>它们的数值不同。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/counts.py" />
      <source>Layer '{layer}' has several rows for the same place and time. {how} Set 'Repeated rows' to add them up if they are parts of a whole, or to count them once if they are not. Or filter the layer.</source>
      <translation>图层“{layer}”中同一地点、同一时间有多行记录。{how}若它们是整体的各个部分，请将“重复行”设为求和，否则设为只计一次。也可以过滤图层。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/days.py" />
      <source>Write the dates to leave out like 2024-05-01, 2024-12-25.</source>
      <translation>要排除的日期请写成 2024-05-01, 2024-12-25 的形式。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/days.py" />
      <source>No day of the kind '{wanted}' is left in the data. It has: {found}. Change 'Days to average'.</source>
      <translation>数据中已没有“{wanted}”类型的日期。现有：{found}。请更改“参与平均的日期”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/days.py" />
      <source>Days averaged ({kind}): {days}.</source>
      <translation>参与平均的天数（{kind}）：{days}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/days.py" />
      <source>Days of other kinds that were left out: {count}. Run again for those.</source>
      <translation>已排除 {count} 天其他类型的日期。如需这些日期，请另行运行。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/days.py" />
      <source>The data does not tell the kind of day. Set 'Days to average' to record it.</source>
      <translation>数据未表明日类型。请设置“参与平均的日期”以作记录。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/faults.py" />
      <source>Every cell of '{layer}' is scaled to its own peak or level ({value:.3g} in all of them), so the grid does not tell which cells are the busy ones. Use counts, or an index with one scale for all cells: multiply each cell by its own size. Or leave the grid out, and give jobs instead.</source>
      <translation>“{layer}”的每个单元都按自身的峰值或水平作了归一化（均为 {value:.3g}），因此无法看出哪些单元人多。请使用计数，或所有单元尺度一致的指数：将各单元乘以其自身的规模。也可以不用网格，改为提供就业岗位。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/faults.py" />
      <source>Layer '{layer}', feature {id} lies over other cells and is not their sum, so its people may be counted twice. Remove it, or cut those cells out of it.</source>
      <translation>图层“{layer}”，要素 {id} 覆盖了其他单元，却不等于它们之和，其人数可能被重复计算。请将其删除，或从中挖去这些单元。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/faults.py" />
      <source>Layer '{layer}': polygons that sum up the cells inside them were left out (features {ids}).</source>
      <translation>图层“{layer}”：已排除汇总其内部单元的多边形（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}': {count} impossible values, such as {value:g}, were read as missing.</source>
      <translation>图层“{layer}”：{count} 个不合理的值（如 {value:g}）已视为缺失。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}' has no activity: every hourly value is zero or empty. Check the fields.</source>
      <translation>图层“{layer}”没有活动量：所有逐时值均为零或空。请检查字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}' has no data for {hours}. Those hours were interpolated, not read as zero.</source>
      <translation>图层“{layer}”没有 {hours} 的数据。这些小时已插值，不按零计。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>That is most of the day, so the daily curve is a rough guess.</source>
      <translation>这占了一天的大部分，因此日变化曲线只是粗略推测。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}': {count} empty values in {cells} cells were interpolated from the hours around them.</source>
      <translation>图层“{layer}”：{cells} 个单元中的 {count} 个空值已根据前后小时插值。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}' is zero everywhere at {hours}. If that is a gap in the data, empty those values and they will be interpolated.</source>
      <translation>图层“{layer}”在 {hours} 处处为零。若属数据缺失，请清空这些值，之后会自动插值。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}' has no feature with both a shape and a value. To join a table to its grid, run 'Prepare an activity grid' first.</source>
      <translation>图层“{layer}”没有同时具有几何图形和数值的要素。要将表格连接到网格，请先运行“准备活动网格”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}': {count} features without a shape or without any value were left out.</source>
      <translation>图层“{layer}”：已排除 {count} 个没有几何图形或没有任何值的要素。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}' has several rows for the same cell, with different values. If they are kinds of day or groups of people, filter the layer to one, or run 'Prepare an activity grid' first.</source>
      <translation>图层“{layer}”中同一单元有多行记录，且数值不同。若它们代表不同的日类型或人群，请过滤图层只留一种，或先运行“准备活动网格”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>Layer '{layer}' has several rows for the same cell, with similar values. They were averaged.</source>
      <translation>图层“{layer}”中同一单元有多行记录，且数值相近，已取平均值。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/grid.py" />
      <source>The points of '{layer}' were taken to stand for {cells} cells about {size:.0f} m across.</source>
      <translation>“{layer}”的点被视为 {cells} 个宽约 {size:.0f} m 的单元。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/places.py" />
      <source>No id in field '{field}' of '{table}' (such as {ids}) occurs in field '{cell_field}' of '{cells}'. Choose the id field of each.</source>
      <translation>“{table}”字段“{field}”中的 ID（如 {ids}）均未出现在“{cells}”的字段“{cell_field}”中。请分别选择两者的 ID 字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/places.py" />
      <source>'{table}' can be joined to '{cells}' by {pairs}, with different results. Choose the id field of each.</source>
      <translation>“{table}”可通过 {pairs} 连接到“{cells}”，但结果不同。请分别选择两者的 ID 字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/places.py" />
      <source>{place}: this id belongs to several cells. Dissolve the layer by it, or choose another field.</source>
      <translation>{place}：此 ID 属于多个单元。请按该字段融合图层，或另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/places.py" />
      <source>{count:,} rows of '{table}' were left out, as their '{field}' is not in '{cells}': {ids}.</source>
      <translation>“{table}”中有 {count:,} 行因“{field}”不在“{cells}”中而被排除：{ids}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/places.py" />
      <source>Nothing in '{layer}' tells where its rows are. Name its X and Y fields, or give the grid cells and the id field that joins them. Its fields are: {fields}.</source>
      <translation>无法确定“{layer}”各行的位置。请指定 X 和 Y 字段，或提供网格单元及用于连接的 ID 字段。现有字段：{fields}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/places.py" />
      <source>{count:,} rows of '{layer}' have no place and were left out (features {ids}).</source>
      <translation>“{layer}”中有 {count:,} 行没有位置，已排除（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>The name '{name}'</source>
      <translation>名称“{name}”</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>'{layer}' has no hours. If it shows one hour, put that in its name, as in 'people_h08'.</source>
      <translation>“{layer}”没有小时信息。若它表示某一小时，请写入其名称，如“people_h08”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>'{layer}': {count:,} rows of totals were left out.</source>
      <translation>“{layer}”：已排除 {count:,} 个合计行。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>{place}: the date is missing, while other rows have one. Fill it in.</source>
      <translation>{place}：缺少日期，而其他行有日期。请补填。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the shapes</source>
      <translation>几何图形</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>, added up over {fields}</source>
      <translation>（按 {fields} 汇总）</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>a field for each hour, and the place from {place}</source>
      <translation>每小时一个字段，位置取自 {place}</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>Or name its time field, or its 24 hour fields. Its fields are: {fields}.</source>
      <translation>也可指定其时间字段或 24 个小时字段。现有字段：{fields}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>{count:,} rows of '{layer}' have no time and were left out (features {ids}).</source>
      <translation>“{layer}”中有 {count:,} 行没有时间，已排除（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the number of different {field}</source>
      <translation>不同 {field} 的个数</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the value from {value}, the time from {time}, and the place from {place}</source>
      <translation>数值取自 {value}，时间取自 {time}，位置取自 {place}</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the hour from the raster's name</source>
      <translation>小时取自栅格名称</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>the hours from the band names</source>
      <translation>小时取自波段名称</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>band 1 as 00:00 to 01:00, and so on</source>
      <translation>波段 1 为 00:00 至 01:00，依此类推</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/records.py" />
      <source>A raster needs one band, 24 bands, or bands named by hour. This one has {bands}.</source>
      <translation>栅格需有 1 个波段、24 个波段或按小时命名的波段。此栅格有 {bands} 个。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/row_times.py" />
      <source>Time field</source>
      <translation>时间字段</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/row_times.py" />
      <source>Layer '{layer}', field '{field}': 0 is taken for workdays and 1 for weekends.</source>
      <translation>图层“{layer}”，字段“{field}”：0 视为工作日，1 视为周末。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/row_times.py" />
      <source>Layer '{layer}', field '{field}': the days are numbered, which does not tell workdays from weekends. Write dates or names such as Monday, filter the layer to one kind, or set 'Days to average' to all.</source>
      <translation>图层“{layer}”，字段“{field}”：日期为序号，无法区分工作日和周末。请写成日期或 Monday 等星期名称，或将图层过滤为一种日类型，或将“参与平均的日期”设为“所有日期”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/settings.py" />
      <source>workday if there is one</source>
      <translation>工作日（如有）</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/settings.py" />
      <source>weekend</source>
      <translation>周末</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/settings.py" />
      <source>Saturday</source>
      <translation>周六</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/settings.py" />
      <source>Sunday</source>
      <translation>周日</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/settings.py" />
      <source>all days</source>
      <translation>所有日期</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>{place}: the date '{value}' has its day and month in the other order. Write all dates alike.</source>
      <translation>{place}：日期“{value}”的日、月顺序与其他日期相反。请统一日期格式。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>{place}: the date '{value}' is ambiguous. It could be {first} or {second}. Set 'Order of dates'.</source>
      <translation>{place}：日期“{value}”有歧义，可能是 {first} 或 {second}。请设置“日期顺序”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>{place}: the hours run from 1 to 24, which is ambiguous. The hour after midnight could be 1 or 24. Set 'Hours numbered 1 to 24'.</source>
      <translation>{place}：小时为 1 至 24，有歧义，午夜后的第一个小时可能是 1 或 24。请设置“小时编号为 1 至 24”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>{place}: '{value}' is in UTC, not local time.</source>
      <translation>{place}：“{value}”为 UTC，而非当地时间。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>Set 'Hours from UTC to local time', to 0 if the times are local after all.</source>
      <translation>请设置“当地时间与 UTC 的时差”；若实为当地时间，请设为 0。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>Layer '{layer}', field '{field}' runs from {first:g} to {last:g}. Those could be hours, or periods of {hours:g} hours. Set 'Hours in a numbered period'.</source>
      <translation>图层“{layer}”，字段“{field}”的取值从 {first:g} 到 {last:g}，可能是小时，也可能是每段 {hours:g} 小时的时段。请设置“每个编号时段的小时数”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>Layer '{layer}', field '{field}' numbers periods of {minutes:g} minutes, the first from midnight.</source>
      <translation>图层“{layer}”，字段“{field}”是时段编号，每段 {minutes:g} 分钟，第一段从午夜开始。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/activity/times.py" />
      <source>{place}: '{value}' is not a date or time that can be read. Write it like 2024-03-31 14:00 or 14, or choose another field.</source>
      <translation>{place}：“{value}”不是可读取的日期或时间。请写成 2024-03-31 14:00 或 14 的形式，或另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/cells.py" />
      <source>'{layer}' has nothing within the boundaries or the extent. Check the CRS of each.</source>
      <translation>“{layer}”在边界或范围内没有数据。请分别检查其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/cells.py" />
      <source>Raster '{layer}' has several bands: {names}. Name the one with the population as 'Population field' (POPULATION_FIELD), or join several with ' + ' to add them up.</source>
      <translation>栅格“{layer}”有多个波段：{names}。请在“人口字段”（POPULATION_FIELD）中指定人口所在的波段，或用“ + ”连接多个以求和。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/cells.py" />
      <source>Raster '{layer}' has the value {value:g} in {n:,} cells, which looks like a code for no data. Declare it under Raster &gt; Conversion &gt; Translate. If it is a count, set 'Values of a raster' (RASTER_UNIT).</source>
      <translation>栅格“{layer}”有 {n:,} 个像元的值为 {value:g}，看起来是无数据代码。请在“栅格 &gt; 转换 &gt; 翻译”中声明它。如果它确实是人数，请设置栅格值的单位（RASTER_UNIT）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/cells.py" />
      <source>Raster '{layer}' may hold densities. It has {counts:,.0f} people here if its values are people per cell, and {densities:,.0f} if they are people per km². Set 'Values of a raster' (RASTER_UNIT).</source>
      <translation>栅格“{layer}”存放的可能是密度。若其值为每像元人数，此处共有 {counts:,.0f} 人；若为每 km² 人数，则有 {densities:,.0f} 人。请设置“栅格值的含义”（RASTER_UNIT）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/columns.py" />
      <source>Or set 'Decimal mark' (DECIMAL_MARK).</source>
      <translation>或设置“小数点符号”（DECIMAL_MARK）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/keys.py" />
      <source>'{table}' can be joined to '{boundaries}' by {pairs}, with different results. Choose the key field of each (KEY_FIELD, BOUNDARIES_KEY_FIELD).</source>
      <translation>“{table}”可通过 {pairs} 连接到“{boundaries}”，但结果不同。请分别选择连接字段（KEY_FIELD、BOUNDARIES_KEY_FIELD）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>'{table}': the rows of one area that differ in '{field}' were added up.</source>
      <translation>“{table}”：同一区域中“{field}”不同的各行已求和。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>It is not clear which column of '{table}' holds the population: {names}. Name it as 'Population field' (POPULATION_FIELD), or join several with ' + ' to add them up.</source>
      <translation>无法确定“{table}”的哪一列是人口：{names}。请在“人口字段”（POPULATION_FIELD）中指定，或用“ + ”连接多列以求和。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>'{table}', field '{field}': the latest date is '{first}' if the day comes first, and '{second}' if the month does. Name the one to use as 'Population field' (POPULATION_FIELD).</source>
      <translation>“{table}”，字段“{field}”：若日在前，最新日期为“{first}”；若月在前，则为“{second}”。请在“人口字段”（POPULATION_FIELD）中指定要用的日期。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>'{table}' has several rows for each area, which differ in '{field}'. Some seem to repeat or sum up others. Keep either the totals or their parts.</source>
      <translation>“{table}”中每个区域有多行，其“{field}”不同。有些行似乎是其他行的重复或合计。请只保留合计或只保留分项。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>'{table}' has several rows for each area, which differ in '{field}': {names}. Name the one that counts everyone as 'Population field' (POPULATION_FIELD), or join several with ' + ' to add them.</source>
      <translation>“{table}”中每个区域有多行，其“{field}”不同：{names}。请在“人口字段”（POPULATION_FIELD）中指定代表全部人口的一项，或用“ + ”连接多项以求和。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>'{table}', field '{field}' holds no counts for these areas. Choose another field.</source>
      <translation>“{table}”，字段“{field}”没有这些区域的计数。请另选字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>{place}: the same area is in row {other} with another count ({first:g} and {second:g}). Keep one row for each area, or choose a key field that tells them apart (KEY_FIELD).</source>
      <translation>{place}：同一区域也出现在第 {other} 行，且计数不同（{first:g} 和 {second:g}）。请为每个区域只保留一行，或选择能区分它们的连接字段（KEY_FIELD）。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/tally.py" />
      <source>'{table}' seems not to count the whole population: it says '{text}'. If it does, name the column as 'Population field' (POPULATION_FIELD).</source>
      <translation>“{table}”统计的似乎不是全部人口：表中写有“{text}”。若确为全部人口，请在“人口字段”（POPULATION_FIELD）中指定该列。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/zones.py" />
      <source>Several sheets could hold the population: {sheets}. Name one as 'Sheet' (SHEET).</source>
      <translation>多个工作表都可能包含人口：{sheets}。请在“工作表”（SHEET）中指定一个。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/zones.py" />
      <source>'{table}' has no rows with figures.</source>
      <translation>“{table}”没有含数字的行。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/zones.py" />
      <source>Nothing in '{table}' tells where its areas are. Give their polygons as 'Boundaries' (BOUNDARIES). Its first row is: {row}.</source>
      <translation>“{table}”中没有表明各区域位置的信息。请在“边界”（BOUNDARIES）中提供其多边形。其第一行为：{row}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/zones.py" />
      <source>No column of '{table}' matches a field of '{boundaries}'. Check that both are for the same kind of area and year, or choose the key field of each. The table starts with {row}, and the boundaries with {other}.</source>
      <translation>“{table}”没有任何一列与“{boundaries}”的字段匹配。请确认两者的区域层级和年份一致，或分别选择连接字段。表格的开头为 {row}，边界的开头为 {other}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/zones.py" />
      <source>The points of '{table}' do not form a regular grid. Give the polygons to add them up in as 'Boundaries' (BOUNDARIES). For a country's grid, give an extent.</source>
      <translation>“{table}”的点不构成规则网格。请在“边界”（BOUNDARIES）中提供用于汇总的多边形。若为全国网格，请指定范围。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/census/zones.py" />
      <source>row {line}</source>
      <translation>第 {line} 行</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/citygml.py" />
      <source>Buildings read so far</source>
      <translation>目前已读取的建筑数</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/citygml.py" />
      <source>Set a smaller extent.</source>
      <translation>请缩小范围。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/files.py" />
      <source>'{file}' was not found. Check its path.</source>
      <translation>未找到“{file}”。请检查其路径。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/files.py" />
      <source>This QGIS cannot read GeoParquet. Download '{file}' as GeoJSON, or install GDAL's Parquet driver.</source>
      <translation>此 QGIS 无法读取 GeoParquet。请以 GeoJSON 格式下载“{file}”，或安装 GDAL 的 Parquet 驱动。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/files.py" />
      <source>'{file}' could not be read as building footprints: {reason}</source>
      <translation>无法将“{file}”读取为建筑基底：{reason}</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/files.py" />
      <source>'{file}' has no layer that is named as buildings: {layers}. Save the buildings by themselves.</source>
      <translation>“{file}”中没有名称表明是建筑的图层：{layers}。请将建筑单独保存。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/text_tiles.py" />
      <source>'{file}' is damaged, or is neither Google's CSV nor Microsoft's lines of GeoJSON ({reason}). Download it again.</source>
      <translation>“{file}”已损坏，或者既不是 Google 的 CSV，也不是 Microsoft 的逐行 GeoJSON（{reason}）。请重新下载。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/footprints/text_tiles.py" />
      <source>'{file}' has Google's points, which have no outlines. Download the tile of polygons instead.</source>
      <translation>“{file}”是 Google 的点数据，没有轮廓。请改为下载多边形分幅。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/extract.py" />
      <source>Features in the extract</source>
      <translation>数据包中的要素数</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/extract.py" />
      <source>'{file}' could not be read as OpenStreetMap data: {reason} Choose a whole .osm.pbf or .osm file.</source>
      <translation>无法将“{file}”作为 OpenStreetMap 数据读取：{reason} 请选择完整的 .osm.pbf 或 .osm 文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/extract.py" />
      <source>'{file}' has no buildings in the chosen area. Check the extent and its CRS. An Overpass export must list nodes before ways, as '(._;&gt;;); out;' does.</source>
      <translation>“{file}”在所选范围内没有建筑。请检查范围及其坐标参照系。Overpass 导出的数据必须先列节点（node）再列路径（way），如“(._;&gt;;); out;”。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/extract.py" />
      <source>OpenStreetMap has no buildings in the chosen area. Check the extent and its CRS.</source>
      <translation>OpenStreetMap 在所选区域内没有建筑。请检查范围及其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/overpass.py" />
      <source>Square kilometres to download</source>
      <translation>要下载的面积（平方千米）</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/overpass.py" />
      <source>Set a smaller extent, or give an .osm.pbf extract.</source>
      <translation>请缩小范围，或提供 .osm.pbf 数据包。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/overpass.py" />
      <source>The Overpass server gave up with only part of the data: {remark} Set a smaller extent, try again later, or give an .osm.pbf extract.</source>
      <translation>Overpass 服务器只返回部分数据就中止了：{remark} 请缩小范围、稍后重试，或提供 .osm.pbf 数据包。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/osm/overpass.py" />
      <source>The reply was cut off, or is no OpenStreetMap data. Try again, or check the Overpass server under Settings &gt; Options &gt; Processing &gt; Providers &gt; Inhabit.</source>
      <translation>响应不完整，或不是 OpenStreetMap 数据。请重试，或在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Inhabit”中检查 Overpass 服务器。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/columns.py" />
      <source>Layer '{layer}' has several fields that could be meant: {fields}. Name one as '{label}'.</source>
      <translation>图层“{layer}”有多个可能的字段：{fields}。请在“{label}”中指定一个。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>No row has two cells.</source>
      <translation>没有任何一行含有两个单元格。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>'{file}' is not {encoding} text. Set 'Encoding of text files' (ENCODING), for example to Windows-1252, Shift-JIS, GBK or UTF-16.</source>
      <translation>“{file}”不是 {encoding} 编码的文本。请设置“文本文件编码”（ENCODING），如 Windows-1252、Shift-JIS、GBK 或 UTF-16。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>'{file}' is not a table with commas, semicolons, tabs or bars between its columns. ({reason})</source>
      <translation>“{file}”不是以逗号、分号、制表符或竖线分列的表格。（{reason}）</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>Rows in '{file}'</source>
      <translation>“{file}”的行数</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>Keep a shorter time or a smaller area.</source>
      <translation>请缩短时间跨度或缩小范围。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>'{file}' has no sheet '{sheet}'. It has: {sheets}.</source>
      <translation>“{file}”没有工作表“{sheet}”。现有工作表：{sheets}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/files.py" />
      <source>The workbook '{file}' could not be read: {reason}</source>
      <translation>无法读取工作簿“{file}”：{reason}</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/layout.py" />
      <source>'{layer}': lines that hold titles, totals or notes were passed over: {lines}.</source>
      <translation>“{layer}”：已跳过标题、合计或注释所在的行：{lines}。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/layout.py" />
      <source>'{layer}', line {line} has more values than the table has headings. If a value holds the separator, as 1,234 does, put it in quotes. Otherwise give each column a heading.</source>
      <translation>“{layer}”第 {line} 行的值多于表头的列数。若某个值含有分隔符（如 1,234），请加上引号；否则请为每一列添加列名。</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/sites.py" />
      <source>X field</source>
      <translation>X 字段</translation>
    </message>
    <message>
      <location filename="../algorithms/sources/tables/sites.py" />
      <source>Y field</source>
      <translation>Y 字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/engine_setting.py" />
      <source>Python for the engine (empty: the one in QGIS)</source>
      <translation>计算引擎所用的 Python（留空：使用 QGIS 自带的）</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>QGIS's Python lacks a library ({reason}). Run 'Check set-up' for the fix.</source>
      <translation>QGIS 的 Python 缺少某个库（{reason}）。请运行“检查运行环境”查看解决方法。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>There is not enough memory. Close other programs, or run a smaller area.</source>
      <translation>内存不足。请关闭其他程序，或缩小范围。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>A file could not be used: {reason}.</source>
      <translation>某个文件无法使用：{reason}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>Inhabit stopped on something that it did not expect: {reason} ({place}). Run 'Check set-up'. If that finds nothing, please report this with the details under View &gt; Panels &gt; Log Messages &gt; Inhabit.</source>
      <translation>Inhabit 因意外情况而停止：{reason}（{place}）。请运行“检查运行环境”。若未发现问题，请报告此错误，并附上“视图 &gt; 面板 &gt; 日志消息 &gt; Inhabit”中的详细信息。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>'{label}' ({name}) takes a vector layer, and '{layer}' is a raster. Choose polygons, points or a table.</source>
      <translation>“{label}”（{name}）需要矢量图层，而“{layer}”是栅格。请选择多边形、点或表格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>The tool inhabit:census makes zones of a population raster.</source>
      <translation>工具 inhabit:census 可由人口栅格生成普查区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/failures.py" />
      <source>'{label}' ({name}) takes a raster, and '{layer}' is a vector layer. Choose a raster.</source>
      <translation>“{label}”（{name}）需要栅格，而“{layer}”是矢量图层。请选择栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/chosen.py" />
      <source>Layer '{layer}' has a filter and unsaved edits. Save the edits, and run again.</source>
      <translation>图层“{layer}”设有过滤条件，且有未保存的编辑。请保存编辑后重新运行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/chosen.py" />
      <source>The filter on '{layer}' was kept, since it is a whole query or the layer is too large without it. The features that it hides take no part.</source>
      <translation>已保留“{layer}”的过滤条件，因为它是完整的查询语句，或去掉后图层过大。被其隐藏的要素不参与计算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/chosen.py" />
      <source>The features that the filter on '{layer}' hides lie on those that it shows, so they are not other buildings. They take no part.</source>
      <translation>“{layer}”中被过滤条件隐藏的要素与显示的要素重叠，因此不是另外的建筑，不参与计算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/chosen.py" />
      <source>The selection or filter leaves no feature of '{layer}'. Choose some, or clear it.</source>
      <translation>经选择或过滤后，“{layer}”中没有剩余要素。请选择一些要素，或清除选择或过滤条件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/chosen.py" />
      <source>All {total:,} buildings of '{layer}' take part, and the {chosen:,} that are selected or filtered are written. Totals in this log are those of all. If the others do not exist, export the chosen ones to a layer of their own and run on that.</source>
      <translation>“{layer}”的全部 {total:,} 栋建筑都参与计算，只写出选中或过滤出的 {chosen:,} 栋。本日志中的总数针对全部建筑。若其余建筑并不存在，请将所选建筑导出为单独的图层，再对其运行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/rasters.py" />
      <source>Raster '{layer}' is not a file. Export it as a GeoTIFF first.</source>
      <translation>栅格“{layer}”不是文件。请先导出为 GeoTIFF。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/rasters.py" />
      <source>Raster '{layer}' could not be read: {reason}</source>
      <translation>无法读取栅格“{layer}”：{reason}</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/rasters.py" />
      <source>Raster '{raster}' does not overlap '{layer}'. Check the CRS of both.</source>
      <translation>栅格“{raster}”与“{layer}”不重叠。请检查两者的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/rasters.py" />
      <source>Values in raster '{layer}'</source>
      <translation>栅格“{layer}”中的数值个数</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/rasters.py" />
      <source>Clip it to the study area.</source>
      <translation>请将其裁剪到研究区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/space.py" />
      <source>Layer '{layer}' has no CRS. Set it under Layer Properties &gt; Source, and run again.</source>
      <translation>图层“{layer}”没有坐标参照系。请在“图层属性 &gt; 源”中设置后重新运行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/space.py" />
      <source>QGIS has lost the definition of the CRS of '{layer}'. Save the project, and start QGIS again.</source>
      <translation>QGIS 丢失了“{layer}”的坐标参照系定义。请保存工程并重启 QGIS。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/space.py" />
      <source>Layer '{layer}' has coordinates near {x:.6g}, {y:.6g}, which do not fit its CRS {crs}. Set the right CRS under Layer Properties &gt; Source.</source>
      <translation>图层“{layer}”的坐标（约 {x:.6g}, {y:.6g}）与其坐标参照系 {crs} 不符。请在“图层属性 &gt; 源”中设置正确的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/space.py" />
      <source>Layer '{layer}' has shapes that cannot be placed in the study area's coordinates. Check its CRS, or clip it to the study area.</source>
      <translation>图层“{layer}”中有几何图形无法转换到研究区的坐标。请检查其坐标参照系，或将其裁剪到研究区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/space.py" />
      <source>The coordinates of '{layer}' fit its CRS {crs}, but QGIS could not carry out the datum transformation. It probably needs a grid file that is not installed or cannot be downloaded. Install the grid, or choose another transformation under Project &gt; Properties &gt; Transformations.</source>
      <translation>“{layer}”的坐标与其坐标参照系 {crs} 相符，但 QGIS 无法完成基准面变换。可能是所需的格网文件未安装或无法下载。请安装该格网文件，或在“工程 &gt; 属性 &gt; 变换”中另选一种变换。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/vectors.py" />
      <source>Read {count:,} features from '{layer}'.</source>
      <translation>已从“{layer}”读取 {count:,} 个要素。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/vectors.py" />
      <source>Features in layer '{layer}'</source>
      <translation>图层“{layer}”的要素数</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/vectors.py" />
      <source>Filter the layer, or run one region at a time.</source>
      <translation>请过滤图层，或分区域运行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/vectors.py" />
      <source>Invalid shapes repaired for measuring in '{layer}': {count:,}, such as feature {id}.</source>
      <translation>为便于量算，已修复“{layer}”中的 {count:,} 个无效几何图形，如要素 {id}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/reading/vectors.py" />
      <source>Features without a shape in '{layer}': {count:,}. They are kept, and take no part.</source>
      <translation>“{layer}”中有 {count:,} 个要素没有几何图形，予以保留但不参与计算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/destinations.py" />
      <source>'{output}' cannot be saved as a PDF. Choose one of these: {formats}.</source>
      <translation>“{output}”不能保存为 PDF。请选择以下格式之一：{formats}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/destinations.py" />
      <source>'{output}' must be a GeoPackage (.gpkg).</source>
      <translation>“{output}”必须是 GeoPackage（.gpkg）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/destinations.py" />
      <source>'{output}' could not be saved to {path}: {reason}. Put that right, or choose another place or format.</source>
      <translation>无法将“{output}”保存到 {path}：{reason}。请解决该问题，或另选位置或格式。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/destinations.py" />
      <source>its layer</source>
      <translation>其图层</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/feature_writing.py" />
      <source>a sheet holds only {rows:,} rows</source>
      <translation>一个工作表最多只能容纳 {rows:,} 行</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/files.py" />
      <source>only {written:,} of {rows:,} rows arrived</source>
      <translation>{rows:,} 行中只写入了 {written:,} 行</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/layout.py" />
      <source>Field '{field}' of '{layer}' is kept as '{renamed}', since the result uses its name.</source>
      <translation>“{layer}”的字段“{field}”与结果字段重名，已保留为“{renamed}”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/loaded.py" />
      <source>layer '{layer}' is being edited</source>
      <translation>图层“{layer}”正在编辑中</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/protection.py" />
      <source>Saving '{output}' to {path} would erase '{other}'. Choose another file, or another table in it.</source>
      <translation>将“{output}”保存到 {path} 会清除“{other}”。请另选文件，或该文件中的其他表。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/protection.py" />
      <source>Saving '{output}' to {path} would erase '{layers}'. Inhabit replaces only its own earlier result. Choose another name or, if that layer is not needed, delete it first.</source>
      <translation>将“{output}”保存到 {path} 会清除“{layers}”。Inhabit 只替换自己先前的结果。请另取名称；若不再需要该图层，请先将其删除。</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/servers.py" />
      <source>QGIS cannot write to this kind of source</source>
      <translation>QGIS 无法写入此类数据源</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>its folder does not exist</source>
      <translation>所在文件夹不存在</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>its folder is read-only</source>
      <translation>所在文件夹为只读</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>it is not a file</source>
      <translation>它不是文件</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>the file is read-only</source>
      <translation>文件为只读</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>the file is open in QGIS or in another program, and must be closed or removed from the project</source>
      <translation>文件已在 QGIS 或其他程序中打开，须先关闭或从工程中移除</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>the file is locked by another program</source>
      <translation>文件已被其他程序锁定</translation>
    </message>
    <message>
      <location filename="../processing_provider/io/writing/staging.py" />
      <source>the file is damaged, or is not a database</source>
      <translation>文件已损坏，或不是数据库</translation>
    </message>
    <message>
      <location filename="../processing_provider/models.py" />
      <source>Inhabit models</source>
      <translation>Inhabit 模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/overpass_setting.py" />
      <source>Overpass server for OpenStreetMap downloads</source>
      <translation>用于下载 OpenStreetMap 的 Overpass 服务器</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameter.py" />
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameter.py" />
      <source>One offline page: what was read and assumed, where every person went, and this run's figures.</source>
      <translation>一个离线页面：读取的内容、所作假设、人口分配去向以及本次运行的图表。</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameter.py" />
      <source>HTML files (*.html)</source>
      <translation>HTML 文件 (*.html)</translation>
    </message>
    <message>
      <location filename="../processing_provider/run.py" />
      <source>Writing</source>
      <translation>正在写入</translation>
    </message>
    <message>
      <location filename="../processing_provider/run.py" />
      <source>'{table}' has {cells} values, but each row needs {width}: {headers}.</source>
      <translation>“{table}”有 {cells} 个值，但每行需要 {width} 个：{headers}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/run.py" />
      <source>What was read</source>
      <translation>读取的内容</translation>
    </message>
    <message>
      <location filename="../processing_provider/run.py" />
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../processing_provider/run.py" />
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../processing_provider/run.py" />
      <source>'{label}' ({name}) could not be opened. Choose a layer, or check the file's path.</source>
      <translation>无法打开“{label}”（{name}）。请选择图层，或检查文件路径。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tool.py" />
      <source>Estimate</source>
      <translation>估算</translation>
    </message>
    <message>
      <location filename="../processing_provider/tool.py" />
      <source>Step by step</source>
      <translation>分步运行</translation>
    </message>
    <message>
      <location filename="../processing_provider/tool.py" />
      <source>Prepare</source>
      <translation>数据准备</translation>
    </message>
    <message>
      <location filename="../processing_provider/tool.py" />
      <source>Check and use</source>
      <translation>检验与应用</translation>
    </message>
    <message>
      <location filename="../processing_provider/tool.py" />
      <source>population,people,residents,census,buildings</source>
      <translation>人口,人数,常住人口,居民,普查,建筑,population,people,residents,census,buildings</translation>
    </message>
    <message>
      <location filename="../processing_provider/tool.py" />
      <source>Advanced parameters</source>
      <translation>高级参数</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/activitygrid.py" />
      <source>Prepare an activity grid</source>
      <translation>准备活动网格</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/activitygrid.py" />
      <source>Makes the grid with 24 hourly values that 'Estimate hourly population' takes, from phone or location data in the form that you have it.

Fields are recognised by name, and the log says which were used. Days of one kind are averaged, a repeated point counts once, and a missing hour is interpolated and reported.</source>
      <translation>将现有各种形式的手机或位置数据，整理为“估算逐时人口”所需的含 24 个逐时值的网格。

字段按名称识别，日志会说明使用了哪些字段。同类日期取平均，重复的点只计一次，缺失的小时会插值并报告。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/activitygrid.py" />
      <source>{cells:,} cells. The total is lowest at {low} and highest at {high}.</source>
      <translation>共 {cells:,} 个单元。总量在 {low} 最低，在 {high} 最高。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/activitygrid.py" />
      <source>Activity through the day</source>
      <translation>全天活动量</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/activitygrid.py" />
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/activitygrid.py" />
      <source>Hour</source>
      <translation>小时</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/allocate.py" />
      <source>Allocate people by hour</source>
      <translation>按小时分配人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/allocate.py" />
      <source>Turns any estimate of residents per building into people per building for 24 hours.

Residents go to work, to school and out as time-use surveys say. Jobs by area, or an activity grid, set how full the area gets. Use it to try another day or scenario without repeating the night.

Types, floors and groups are taken from the fields of an earlier Inhabit run where the layer has them. Without saved curves, they are found from the grid. Give the census zones, places, jobs and grid again to get the same result as 'Estimate hourly population'.</source>
      <translation>把任何按建筑的居民估算转换为 24 小时内每栋建筑的人数。

居民按时间利用调查上班、上学和外出。分区就业岗位或活动格网决定区域内的人数。可用它尝试另一种日期或情景，而无需重新估算夜间人口。

如果图层带有此前 Inhabit 运行写入的字段，类型、层数和人群就取自这些字段。没有已保存的曲线时，从格网中求出曲线。再次提供普查分区、场所、就业岗位和格网，即可得到与逐小时人口估算工具相同的结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/allocate.py" />
      <source>Buildings</source>
      <translation>建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/applymodel.py" />
      <source>Apply a saved model</source>
      <translation>应用已保存的模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/applymodel.py" />
      <source>Estimates residents with a model that an earlier run saved: for a planned estate, or for another city. It needs no engine.

With census zones, each zone adds up to its count. Without them, homes are as full as where the model was trained.

Fields left empty are read as in training, if the layer has them. Give the other layers of that run again. The field 'beyond' marks buildings unlike any that the model saw.</source>
      <translation>用先前运行保存的模型估算常住人口，可用于规划中的住区或其他城市。无需计算引擎。

提供普查区时，各区合计等于其普查人口；否则住宅的居住密度与模型训练地相同。

留空的字段按训练时的方式读取（若图层中有）。请再次提供那次运行所用的其他图层。字段“beyond”标记与模型见过的建筑都不相似的建筑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/applymodel.py" />
      <source>Zone totals need census zones. Choose the zones, or skip that output.</source>
      <translation>“普查区汇总”需要普查区。请选择普查区，或跳过该输出。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/applymodel.py" />
      <source>Census</source>
      <translation>普查人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/applymodel.py" />
      <source>Residents</source>
      <translation>常住人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/applymodel.py" />
      <source>Unlike the training data</source>
      <translation>与训练数据不相似</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/bihl.py" />
      <source>Train BIHL</source>
      <translation>训练 BIHL</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/bihl.py" />
      <source>Trains the network on the prior and the census, then scales each zone to its count exactly.

Give it the result of 'Build the prior', with the same preset and seed. Left empty, the survey field and the further predictors are those of that step.</source>
      <translation>用先验和普查数据训练神经网络，再将各普查区精确缩放至其普查人口。

请输入“构建先验”的结果，并使用相同的预设和随机种子。调查字段和其他预测变量留空时，沿用该步骤的设置。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/buildingtypes.py" />
      <source>Building types</source>
      <translation>建筑类型</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/buildingtypes.py" />
      <source>The buildings with their type, floors and floor areas.</source>
      <translation>各建筑及其类型、层数和各项建筑面积。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/buildingtypes.py" />
      <source>Infer building types and floor area</source>
      <translation>推断建筑类型和建筑面积</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/buildingtypes.py" />
      <source>Gives each building a type, floors, floor area and residential floor area.

A building's own use comes first, then the land use under it, then the points of interest in it. Without any of these, its size, shape and neighbours say how likely it is to be a home.

You can correct btype and floors_est in the result. The later steps follow your edits.</source>
      <translation>为每栋建筑确定类型、层数、建筑面积和居住建筑面积。

优先采用建筑自身的用途，其次是所在地块的土地利用，再次是其中的兴趣点。三者都没有时，根据大小、形状和邻近建筑判断其为住宅的可能性。

可在结果中修正 btype 和 floors_est，后续步骤会采用修改后的值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/census.py" />
      <source>Prepare census zones</source>
      <translation>准备普查区</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/census.py" />
      <source>Makes the zones that the estimates take from what a statistics office publishes: a table and its boundaries, a grid, or a population raster.

The keys are found by their values, and the population by its name. Titles, totals and footnotes are passed over, and a table of several years gives its latest. The log says what was used, and lists what did not match with its people.</source>
      <translation>由统计部门发布的数据（表格及其边界、网格或人口栅格）生成估算所需的普查区。

连接字段按取值识别，人口按名称识别。标题、合计和脚注会被跳过；含多个年份的表格取最新一年。日志会说明使用了哪些内容，并列出未匹配的项及其人数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>What to do</source>
      <translation>操作</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Installing needs a network and takes a few minutes. The CPU suits most towns, and every Mac. The check says whether there is an NVIDIA card for CUDA.</source>
      <translation>安装需要联网，耗时几分钟。CPU 版适合大多数城镇和所有 Mac。检查结果会说明是否有可用于 CUDA 的 NVIDIA 显卡。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Only check</source>
      <translation>仅检查</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Install the engine for the CPU</source>
      <translation>安装 CPU 版计算引擎</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Install the engine for CUDA (NVIDIA)</source>
      <translation>安装 CUDA 版计算引擎（NVIDIA）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>PyTorch's download address</source>
      <translation>PyTorch 下载地址</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>A mirror to take PyTorch from, as pip's --index-url. Left empty, the right address is chosen.</source>
      <translation>下载 PyTorch 的镜像，即 pip 的 --index-url。留空则自动选择合适的地址。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>PyTorch version</source>
      <translation>PyTorch 版本</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Left empty, it is the newest tested one that suits this computer.</source>
      <translation>留空则使用经过测试且适合本机的最新版本。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Check set-up</source>
      <translation>检查运行环境</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Reports the Python, the libraries and the GPU that Inhabit will use, with the fix for whatever is wrong.

It can also install the optional engine: PyTorch, LightGBM and MiniSom, which run the papers' learners. They go into a folder of their own in your QGIS profile, about 1 GB for the CPU. QGIS's own Python is not changed.</source>
      <translation>报告 Inhabit 将使用的 Python、库和 GPU，并给出各项问题的解决办法。

也可安装可选的计算引擎：PyTorch、LightGBM 和 MiniSom，用于运行论文中的学习器。它们安装在 QGIS 用户配置下的独立文件夹中，CPU 版约 1 GB。QGIS 自带的 Python 不会被改动。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Nothing is wrong</source>
      <translation>未发现问题</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>The engine works</source>
      <translation>计算引擎正常</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>The engine's Python</source>
      <translation>计算引擎的 Python</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Cancelled. Nothing was changed.</source>
      <translation>已取消。未作任何更改。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>The engine</source>
      <translation>计算引擎</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>There is no working engine. It is optional: residents and the hourly estimate run without it. To add the papers' learners, run this tool again with 'Install the engine for the CPU'.</source>
      <translation>没有可用的计算引擎。它是可选的：没有它也能估算常住人口和逐时人口。要添加论文中的学习器，请再次运行本工具并选择“安装 CPU 版计算引擎”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Everything works.</source>
      <translation>一切正常。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/checksetup.py" />
      <source>Inhabit is ready to use.</source>
      <translation>Inhabit 已可使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Layer</source>
      <translation>图层</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Points, lines or polygons, in any CRS.</source>
      <translation>点、线或面，坐标参照系不限。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>The system that the layer is in now.</source>
      <translation>图层当前所用的坐标系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>OpenStreetMap and GPS use WGS 84.</source>
      <translation>OpenStreetMap 和 GPS 使用 WGS 84。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Converted layer</source>
      <translation>转换后的图层</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>The same features, moved.</source>
      <translation>移动位置后的原有要素。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Convert China coordinates</source>
      <translation>转换中国坐标系</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Converts a layer between WGS 84, GCJ-02 (Amap, Tencent) and BD-09 (Baidu).

Data from those services lies hundreds of metres from where it belongs, although its CRS says WGS 84. Nothing in the file shows this, so go by where the data came from. The attributes and the CRS stay the same.</source>
      <translation>在 WGS 84、GCJ-02（高德、腾讯）和 BD-09（百度）之间转换图层。

来自这些服务的数据虽然坐标参照系标为 WGS 84，却偏离实际位置数百米。文件本身无法体现这一点，请根据数据来源判断。属性和坐标参照系保持不变。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>'From' and 'To' are both {system}. Choose two different systems.</source>
      <translation>“从”和“到”都是 {system}。请选择两个不同的坐标系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Layer '{layer}' was already converted to {system}. Check that it should move again.</source>
      <translation>图层“{layer}”已转换为 {system}。请确认是否需要再次移动。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>Layer '{layer}' has no shapes in China, so there is nothing to convert. Check its CRS.</source>
      <translation>图层“{layer}”没有位于中国的几何图形，无需转换。请检查其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>{count:,} vertices lie outside China and stay as they are.</source>
      <translation>{count:,} 个顶点位于中国境外，保持不变。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/chinacoordinates.py" />
      <source>From {old} to {new}: shapes moved by about {shift:.0f} m.</source>
      <translation>从 {old} 到 {new}：几何图形移动了约 {shift:.0f} m。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/compare.py" />
      <source>Compare methods</source>
      <translation>比较各方法</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/compare.py" />
      <source>Scores floor area, MLR, random forest, LightGBM, MDEFF and BIHL on your own data, as in Tables 6 to 8 of the BIHL paper.

Each method predicts zones whose counts it has not seen, before any rescaling. With a survey, its final estimate is also scored on the surveyed buildings, which no method learns from here.

BIHL is trained up to twenty times, so this takes much longer than one estimate.</source>
      <translation>参照 BIHL 论文的表 6 至表 8，用您自己的数据为建筑面积法、MLR、随机森林、LightGBM、MDEFF 和 BIHL 评分。

每种方法预测其未见过人数的普查区，不作任何缩放。若有调查数据，还会用已调查建筑为最终估算评分；在此各方法都不用这些建筑学习。

BIHL 最多要训练二十次，因此耗时远长于单次估算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/compare.py" />
      <source>Known residents of some buildings, and NULL for the rest. Used only for scoring.</source>
      <translation>部分建筑已知的常住人口，其余为 NULL。仅用于评分。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/compare.py" />
      <source>Buildings and census</source>
      <translation>建筑与普查</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/compare.py" />
      <source>Comparison</source>
      <translation>比较</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Before</source>
      <translation>变化前</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>An estimate of residents, or of every hour.</source>
      <translation>常住人口或逐时人口的估算结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>After</source>
      <translation>变化后</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Another estimate of the same place: a plan, a correction or another day.</source>
      <translation>同一地区的另一份估算结果：规划方案、修正结果或另一种日类型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Areas</source>
      <translation>区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Polygons to add the changes up in. Leave empty to compare building by building.</source>
      <translation>用于汇总变化的多边形。留空则逐栋比较。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Difference</source>
      <translation>差值</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>After minus before: d_res for the residents, and d_h00 to d_h23.</source>
      <translation>变化后减变化前：d_res 为常住人口，d_h00 至 d_h23 为各小时。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Compare two estimates</source>
      <translation>比较两份估算结果</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Shows where there are more people and where fewer, by building or by area, for every hour.

Buildings are matched by their shapes. One that was added held nobody before, and one that was removed holds nobody after.</source>
      <translation>按建筑或区域显示每小时哪里人数增加、哪里减少。

建筑按几何图形匹配。新增的建筑在变化前计为无人，移除的建筑在变化后计为无人。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/difference.py" />
      <source>Difference: {after} minus {before}</source>
      <translation>差值：{after} 减 {before}</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/exposure.py" />
      <source>Count people by hazard class</source>
      <translation>按灾害等级统计人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/exposure.py" />
      <source>Counts residents, groups and the people at chosen hours in each class of a raster, such as flood depths.

Everyone is in exactly one class. With 'Every building touched' a building goes wholly to the highest class that it touches, and with 'Only buildings wholly inside' to the lowest. NoData is reported apart from dry land.</source>
      <translation>按栅格（如洪水水深）的各个等级统计常住人口、各人群及所选小时的人数。

每个人只归入一个等级。选择“所有相交的建筑”时，整栋建筑归入其触及的最高等级；选择“仅完全位于区域内的建筑”时，归入最低等级。无数据区域与未淹没区域分开报告。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/exposure.py" />
      <source>Counting</source>
      <translation>正在统计</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/footprints.py" />
      <source>Import building footprints</source>
      <translation>导入建筑基底</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/footprints.py" />
      <source>Makes one buildings layer from Google's Open Buildings, Microsoft's footprints, Overture, CityGML or an INSPIRE cadastre, as they are downloaded.

Give an extent, and a tile of several GB needs little memory. Solids become flat footprints, and building parts give their floors to their building.</source>
      <translation>直接用下载的 Google Open Buildings、Microsoft 建筑基底、Overture、CityGML 或 INSPIRE 地籍数据生成一个建筑图层。

指定范围后，即使是数 GB 的分幅也只需很少内存。三维体会转为平面基底，建筑部件的层数会归到所属建筑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/fromosm.py" />
      <source>Import from OpenStreetMap</source>
      <translation>从 OpenStreetMap 导入</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/fromosm.py" />
      <source>Makes one GeoPackage with buildings, land use, points of interest, stops, schools and roads, from an OpenStreetMap extract or by downloading an extent.

Levels, heights, flats and opening hours are kept. Add census zones, and run 'Estimate residents per building'. The data is © OpenStreetMap contributors, under the ODbL.</source>
      <translation>由 OpenStreetMap 数据包或按范围下载的数据生成一个 GeoPackage，包含建筑、土地利用、兴趣点、站点、学校和道路。

层数、高度、住宅套数和开放时间都会保留。添加普查区后即可运行“估算建筑常住人口”。数据 © OpenStreetMap 贡献者，采用 ODbL 许可。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Distance band in metres</source>
      <translation>距离阈值（米）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Buildings whose centres are this close are neighbours. Leave it empty for the shortest distance that gives a neighbour to every building but the remote ones.</source>
      <translation>中心距离在此范围内的建筑互为邻居。留空则取能使除偏远建筑外每栋建筑都有邻居的最短距离。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Hot spots</source>
      <translation>热点</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>The buildings, with gi_bin from -3 (cold) to 3 (hot), z and p.</source>
      <translation>各建筑及其 gi_bin（-3 为冷点，3 为热点）、z 和 p。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Find hot spots</source>
      <translation>查找热点</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Finds where buildings with many people, or with few, cluster more than chance would explain.

It uses Getis-Ord Gi* in a fixed distance band, and the Benjamini-Hochberg correction for testing many buildings at once. Buildings without a value are left out.</source>
      <translation>查找人数多或人数少的建筑在何处的聚集程度超出随机水平。

采用固定距离阈值的 Getis-Ord Gi*，并用 Benjamini-Hochberg 方法校正多重检验。没有值的建筑会被排除。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Residents, one hour such as h14, or any other number.</source>
      <translation>常住人口、某一小时（如 h14）或其他任意数值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Field to test</source>
      <translation>检验字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Distance band used, in metres</source>
      <translation>所用距离阈值（米）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Gi* z-score</source>
      <translation>Gi* z 得分</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>p-value, two-sided</source>
      <translation>p 值（双侧）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>p-value, corrected</source>
      <translation>p 值（校正后）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Hot (1 to 3) or cold (-1 to -3)</source>
      <translation>热点（1 至 3）或冷点（-1 至 -3）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hotspots.py" />
      <source>Neighbours</source>
      <translation>邻居数</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hourly.py" />
      <source>Estimate hourly population</source>
      <translation>估算逐时人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/hourly.py" />
      <source>Estimates each building's residents, then the people in it at every hour of the day.

Only the buildings, the zones and their population field are needed. Floors and a use field tell homes from workplaces. Jobs by area, or an activity grid such as hourly counts of phones, set how full the area gets.

The result has the fields h00 to h23. Press play in the Temporal Controller to watch the day. 'Allocate people by hour' shows every setting of the day.</source>
      <translation>先估算每栋建筑的常住人口，再估算一天中每小时的在场人数。

只需提供建筑、普查区及其人口字段。层数和用途字段有助于区分住宅与工作场所。分区就业岗位数或活动网格（如逐时手机计数）决定区域内人数的多少。

结果包含字段 h00 至 h23。在时态控制器中点击播放即可查看全天变化。“按小时分配人口”提供全部日间设置。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/mdeff.py" />
      <source>Estimate night population (MDEFF)</source>
      <translation>估算夜间人口（MDEFF）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/mdeff.py" />
      <source>Estimates residents from each building's capacity and its surroundings, and makes every zone add up.

It uses whichever of these you give: an activity grid, a night grid, roads, night lights and residential points of interest. It needs no engine. The result of the building types step is taken as it is.</source>
      <translation>根据每栋建筑的容量及周边环境估算常住人口，并使各普查区合计与普查一致。

可使用以下任意数据：活动网格、夜间网格、道路、夜间灯光和居住类兴趣点。无需计算引擎。建筑类型步骤的结果会直接沿用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/patterns.py" />
      <source>Find daily patterns</source>
      <translation>提取日变化模式</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/patterns.py" />
      <source>Finds the home, work and social curves in an activity grid, and each cell's mix of them.

The buildings' types tell which curve is which. Save the curves to use them again, with one table for workdays and one for weekends.</source>
      <translation>从活动网格中提取居家、工作和社交曲线，以及各单元中三者的构成。

各曲线的含义根据建筑类型判定。可保存曲线以便再次使用，工作日和周末各用一张表。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/patterns.py" />
      <source>Daily patterns</source>
      <translation>日变化模式</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/peoplewithin.py" />
      <source>Count people within areas</source>
      <translation>统计区域内人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/peoplewithin.py" />
      <source>Counts residents, groups and the people at chosen hours in any polygons, such as flood zones.

Polygons may overlap, and each is counted on its own. The residents and every hour come with a 90% interval, every figure with its range between the edge rules, and each polygon with how much of it the data covers.</source>
      <translation>统计任意多边形（如洪水淹没区）内的常住人口、各人群及所选小时的人数。

多边形可以重叠，各自单独统计。常住人口和各小时人数附有 90% 区间，每项指标附有不同边界规则下的范围，每个多边形附有数据覆盖率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/prior.py" />
      <source>Build the prior</source>
      <translation>构建先验</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/prior.py" />
      <source>A first estimate for each home, with a confidence weight: the pseudo-population and five LightGBM models.

Give it the result of 'Infer building types and floor area', and give its result to 'Train BIHL'. The prior does not add up to the census yet.</source>
      <translation>由伪人口和五个 LightGBM 模型，得出每栋住宅的初步估算及置信权重。

请输入“推断建筑类型和建筑面积”的结果，再将本工具的结果输入“训练 BIHL”。先验的合计尚不等于普查人口。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/prior.py" />
      <source>Buildings with types</source>
      <translation>带类型的建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/residents.py" />
      <source>Estimate residents per building</source>
      <translation>估算建筑常住人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/residents.py" />
      <source>Shares each census zone's people among its buildings, so that every zone adds up exactly.

Only the buildings, the zones and their population field are needed. Floors or height and a use field improve the result most.

The result has residents, a 90% interval (res_low, res_high) and whole people (res_int).</source>
      <translation>将每个普查区的人口分配到区内各建筑，使各区合计与普查完全一致。

只需提供建筑、普查区及其人口字段。层数或高度以及用途字段最能改善结果。

结果包含常住人口（residents）、90% 区间（res_low、res_high）和整数人数（res_int）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>Number of buildings</source>
      <translation>建筑数量</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>The town grows outwards from its centre until it has this many.</source>
      <translation>城镇从中心向外扩展，直至达到此数量。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>Random seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>The same size and seed give the same town.</source>
      <translation>相同的规模和种子生成相同的城镇。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>GeoPackage</source>
      <translation>GeoPackage</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>Gets all the layers, the truth and a raster of night lights.</source>
      <translation>将写入所有图层、真值和夜间灯光栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>GeoPackage (*.gpkg)</source>
      <translation>GeoPackage (*.gpkg)</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>Make a sample town</source>
      <translation>生成示例城镇</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>Makes a synthetic town with every layer that the other tools take, to try them without data of your own.

Its people are simulated one by one, so the layer 'truth' holds the real answer for each building and hour. Nothing in it describes a real place.</source>
      <translation>生成一个合成城镇，包含其他工具所需的全部图层，没有自己的数据也能试用。

其人口是逐人模拟的，因此图层“truth”包含每栋建筑每小时的真值。其中内容均不对应任何真实地点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>This town is synthetic. It describes no real place or person.</source>
      <translation>此城镇为合成数据，不对应任何真实地点或个人。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/sampletown.py" />
      <source>{buildings:,} buildings and {people:,.0f} residents in {zones:,} zones.</source>
      <translation>{zones:,} 个普查区，共 {buildings:,} 栋建筑、{people:,.0f} 名居民。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>One band for each hour</source>
      <translation>每小时一个波段</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Writes 24 bands instead; band 1 is 00:00.</source>
      <translation>改为写入 24 个波段；波段 1 为 00:00。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Cell size in metres</source>
      <translation>单元大小（米）</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Cell edges lie on multiples of it.</source>
      <translation>像元边界位于此值的整数倍处。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Raster to match</source>
      <translation>要对齐的栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Takes this raster's CRS and cells instead, so that the two can be compared cell by cell.</source>
      <translation>改用此栅格的坐标参照系和像元，以便两者逐像元比较。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>People per cell</source>
      <translation>每像元人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>A GeoTIFF.</source>
      <translation>GeoTIFF 文件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Make a population raster</source>
      <translation>生成人口栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Writes people per cell as a GeoTIFF, to set beside WorldPop or GHS-POP.

Each building is shared among cells by its footprint, so the raster's sum is the layer's total. Empty land is 0, and cells beyond the data are nodata.</source>
      <translation>将每像元人数写为 GeoTIFF，便于与 WorldPop 或 GHS-POP 对照。

每栋建筑按基底分摊到各像元，因此栅格总和等于图层总数。空地为 0，数据范围之外的像元为无数据。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>People in the first band</source>
      <translation>第一波段的人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/toraster.py" />
      <source>Sharing buildings among cells</source>
      <translation>正在将建筑分摊到像元</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>Residuals</source>
      <translation>残差</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>The reference features with their estimate and error.</source>
      <translation>各参考要素及其估算值和误差。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>Error measures</source>
      <translation>误差指标</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>A table with one row overall, then one for each hour and each group.</source>
      <translation>表格首行为总体，其后每小时、每个分组各一行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>Validate against reference counts</source>
      <translation>用参考人数验证</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>Measures how far an estimate lies from counts that you trust, and maps the differences.

The estimate is a layer, or a raster such as WorldPop. The counts are on buildings, points or polygons. Use counts that the estimate has not seen: against its own census zones it has no error, which proves nothing.</source>
      <translation>衡量估算值与可靠人数的差距，并将差异制图。

估算结果可以是图层，也可以是 WorldPop 等栅格。参考人数可位于建筑、点或多边形上。请使用估算时未用过的人数：与其自身的普查区相比不会有误差，但这不说明任何问题。</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>Matching the estimate to the reference</source>
      <translation>正在匹配估算值与参考值</translation>
    </message>
    <message>
      <location filename="../processing_provider/tools/validate.py" />
      <source>Errors</source>
      <translation>误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activity/parameters.py" />
      <source>Activity grid</source>
      <translation>活动网格</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activity/parameters.py" />
      <source>Cells or points with a value for each hour of the day, such as counts of phones. 'Prepare an activity grid' makes one from tables, files per hour or rasters.</source>
      <translation>带有全天各小时数值（如手机数）的网格单元或点。可用“准备活动网格”由表格、逐时文件或栅格生成。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activity/parameters.py" />
      <source>Hour fields</source>
      <translation>小时字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activity/parameters.py" />
      <source>Leave empty if they are named like h00 to h23, in any order. Otherwise choose all 24, starting with the one for 00:00 to 01:00.</source>
      <translation>若命名形如 h00 至 h23（顺序不限），可留空。否则请从 00:00 至 01:00 的字段开始选择全部 24 个。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Its name, or its number from 1. Leave empty to recognise it by its name.</source>
      <translation>填写名称，或从 1 开始的列号。留空则按名称识别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Activity data</source>
      <translation>活动数据</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>One or more tables, layers or rasters: a field for each hour, a row for each place and time, a file for each hour, or a raster with 24 bands. Text files and workbooks can be added as they are.</source>
      <translation>一个或多个表格、图层或栅格：每小时一个字段、每个地点和时间一行、每小时一个文件，或含 24 个波段的栅格。文本文件和工作簿可直接添加。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Grid cells</source>
      <translation>网格单元</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>For a table that names its cells by id, unless that is a quadkey, a geohash, a Japanese mesh code or an INSPIRE id. Points are added up in these cells instead of in squares.</source>
      <translation>用于以 ID 标识单元的表格；若 ID 为 quadkey、geohash、日本地域网格代码或 INSPIRE ID，则无需提供。点数据将汇总到这些单元而不是方格中。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Days to average</source>
      <translation>参与平均的日期</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Workdays are Monday to Friday. For data without dates, this records what kind of day it shows.</source>
      <translation>工作日为周一至周五。对于没有日期的数据，此项记录其日类型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Points and small pixels are added up in cells of this size. Grids from half this size up are kept.</source>
      <translation>点和小像元汇总到此大小的单元中。不小于此大小一半的网格保持原样。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Value field</source>
      <translation>数值字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>The count of people or phones. Join several with ' + ', or enter {rows} to count the rows.</source>
      <translation>人数或手机数。可用“ + ”连接多个字段，或输入 {rows} 以统计行数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>The hour, or the date and time. With none, the file's name gives it.</source>
      <translation>小时，或日期和时间。若没有，则取自文件名。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Date field</source>
      <translation>日期字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>The date, or a word such as workday or Saturday.</source>
      <translation>日期，或 workday、Saturday 之类的词。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Longitude or easting.</source>
      <translation>经度或东坐标。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Latitude or northing.</source>
      <translation>纬度或北坐标。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Cell id field of the table</source>
      <translation>表格的单元 ID 字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Joins the table to the grid cells.</source>
      <translation>用于将表格连接到网格单元。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Id field of the grid cells</source>
      <translation>网格单元的 ID 字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>The same id in the grid.</source>
      <translation>网格中对应的 ID。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>24 names with commas between them, from midnight on. Leave empty if they are named like h00 to h23.</source>
      <translation>从午夜起的 24 个名称，用英文逗号分隔。若命名形如 h00 至 h23，可留空。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Dates to leave out</source>
      <translation>要排除的日期</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Such as public holidays: 2024-05-01, 2024-12-25.</source>
      <translation>例如法定节假日：2024-05-01, 2024-12-25。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Order of dates</source>
      <translation>日期顺序</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Needed only if every date could be read both ways, like 03/04/2024.</source>
      <translation>仅当所有日期都有两种读法（如 03/04/2024）时需要。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Stop if it is unclear</source>
      <translation>不明确时停止</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Hours numbered 1 to 24</source>
      <translation>小时编号为 1 至 24</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Needed only if the data has an hour 24 and no hour 0.</source>
      <translation>仅当数据有 24 时而没有 0 时才需要。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Stop and ask</source>
      <translation>停止并询问</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>24 is 00:00 to 01:00</source>
      <translation>24 表示 00:00 至 01:00</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>1 is 00:00 to 01:00</source>
      <translation>1 表示 00:00 至 01:00</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Hours from UTC to local time</source>
      <translation>当地时间与 UTC 的时差</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Added to all times, for data recorded in UTC: 8 for China. Leave empty for local times.</source>
      <translation>用于按 UTC 记录的数据，所有时间都加上此小时数：中国为 8。若为当地时间，请留空。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Cells for points</source>
      <translation>点数据的单元</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>The area nearest to each point suits phone masts.</source>
      <translation>“距各点最近的区域”适用于手机基站。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Their own grid if they have one, else squares</source>
      <translation>优先用其自身网格，否则用方格</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Squares</source>
      <translation>方格</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>The area nearest to each point</source>
      <translation>距各点最近的区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Repeated rows</source>
      <translation>重复行</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Rows with the same place and time. Fields such as age and sex are always added up.</source>
      <translation>地点和时间相同的行。按年龄、性别等字段细分的行始终求和。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Count once</source>
      <translation>只计一次</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Add up</source>
      <translation>求和</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>China: system of X and Y fields</source>
      <translation>中国：X、Y 字段的坐标系</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Coordinates from Amap, Tencent or Baidu are converted to WGS 84.</source>
      <translation>高德、腾讯或百度的坐标会转换为 WGS 84。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Hours in a numbered period</source>
      <translation>每个编号时段的小时数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Needed only if the time field numbers the periods of the day, and their length is unclear. 1 for hours.</source>
      <translation>仅当时间字段是一天中各时段的编号且时段长度不明确时才需填写。按小时编号则填 1。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/parameters.py" />
      <source>Cells with the fields h00 to h23.</source>
      <translation>带 h00 至 h23 字段的网格单元。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/activitygrid/reading.py" />
      <source>The coordinates were taken as WGS 84. If they come from Baidu, Amap or Tencent they may lie hundreds of metres off: set 'China: system of X and Y fields'.</source>
      <translation>坐标已按 WGS 84 处理。若来自百度、高德或腾讯，可能偏移数百米：请设置“中国：X、Y 字段的坐标系”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Footprints, or points with a footprint area field. Include every building of each zone, not only homes.</source>
      <translation>建筑基底，或带基底面积字段的点。请包含各普查区的所有建筑，而不只是住宅。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Floors field</source>
      <translation>层数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Storeys above ground. Missing and impossible values come from the height, or from similar buildings.</source>
      <translation>地上层数。缺失或不合理的值根据高度或相似建筑推算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Height field</source>
      <translation>高度字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Height above the ground in metres or feet, used where floors are missing.</source>
      <translation>离地高度，单位为米或英尺，在缺少层数时使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Use fields</source>
      <translation>用途字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>What each building is used for, main field first. Values of OpenStreetMap, Overture and many national registers are recognised, and so are plain words in the main European and East Asian languages.</source>
      <translation>每栋建筑的用途，主要字段排在最前。可识别 OpenStreetMap、Overture 及许多国家登记数据的取值，也可识别主要欧洲和东亚语言的常用词。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Dwellings field</source>
      <translation>住宅套数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Dwellings in each building, the best guide to its residents. Leave the value empty where it is unknown.</source>
      <translation>每栋建筑的住宅套数，是推算常住人口的最佳依据。未知时请将值留空。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Land use or areas of interest</source>
      <translation>土地利用或兴趣面（AOI）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Polygons that give a type to the buildings on them, where a building's own fields do not.</source>
      <translation>当建筑自身字段未给出类型时，由其所在的多边形确定类型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Land use fields</source>
      <translation>土地利用字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Each area's category, main field first. If empty, usual fields such as landuse are read.</source>
      <translation>各区域的类别，主要字段在前。留空则读取 landuse 等常见字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Points of interest</source>
      <translation>兴趣点（POI）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Shops, offices and other places. They give a type to buildings that land use does not settle.</source>
      <translation>商店、办公及其他场所。用于确定土地利用无法判定的建筑类型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Point of interest fields</source>
      <translation>兴趣点字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Each place's category, main field first. If empty, usual fields such as amenity are read.</source>
      <translation>各场所的类别，主要字段在前。留空则读取 amenity 等常见字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Footprint area field</source>
      <translation>基底面积字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Ground area in m², not the sum of all floors. Points need it; polygons are measured where it is empty.</source>
      <translation>占地面积（m²），而非各层面积之和。点要素必须提供；面要素在该值为空时自动量算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Use mapping</source>
      <translation>用途映射</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Your own meaning for a use value. It overrides the built-in ones. Types: {types}.</source>
      <translation>自定义用途值的含义，优先于内置映射。类型：{types}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Use mapping table</source>
      <translation>用途映射表</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>The mapping as a table with the fields 'value' and 'type': the unrecognised values, filled in.</source>
      <translation>带有“value”和“type”字段的映射表，即填好类型的“未识别的用途值”表。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Unit of the heights</source>
      <translation>高度单位</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Automatic tells from the floors or from the field's name, and stops to ask if the heights could be either.</source>
      <translation>“自动”根据层数或字段名称判断；若两种单位都有可能，则停止并询问。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Metres</source>
      <translation>米</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Feet</source>
      <translation>英尺</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Metres per floor</source>
      <translation>层高（米）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Turns a height into floors.</source>
      <translation>用于将高度换算为层数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Land use overlap that decides the type</source>
      <translation>决定类型的土地利用重叠比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Above this share on one land use, a building takes its type. Below it, points of interest compete.</source>
      <translation>建筑位于某种用地上的比例高于此值时，采用该用地的类型；低于此值时，同时参考兴趣点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Recognise fields by name</source>
      <translation>按名称识别字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Fields left empty are looked for by their usual names, such as building:levels. So are marks for ruins.</source>
      <translation>留空的字段按常用名称查找，如 building:levels。废墟标记也同样查找。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Count overlapping footprints once</source>
      <translation>重叠的基底只计一次</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>For duplicates, and parts drawn over their outline. Turn it off if each row is one flat or one floor.</source>
      <translation>用于处理重复的基底和叠在轮廓上的建筑部件。若每行代表一套住房或一个楼层，请关闭。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Unrecognised use values</source>
      <translation>未识别的用途值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/parameters.py" />
      <source>Values that no vocabulary knows, by floor area. Fill in 'type' and give it back as the use mapping table.</source>
      <translation>各词表均未收录的值，按建筑面积排序。填好“type”后可作为用途映射表输入。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/saving.py" />
      <source>These fields are read as in the model's training: {fields}.</source>
      <translation>以下字段按模型训练时的方式读取：{fields}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Building type</source>
      <translation>建筑类型</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Kind of place</source>
      <translation>场所类别</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Source of the type</source>
      <translation>类型来源</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Footprint counted (m²)</source>
      <translation>计入的基底面积（m²）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Floors</source>
      <translation>层数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Source of the floors</source>
      <translation>层数来源</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Floor area (m²)</source>
      <translation>建筑面积（m²）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Likelihood of homes</source>
      <translation>含住宅的可能性</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Residential floor area (m²)</source>
      <translation>居住建筑面积（m²）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Dwellings counted</source>
      <translation>计入的住宅套数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Unrecognised use</source>
      <translation>未识别的用途</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Name of the place</source>
      <translation>场所名称</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Density (usual home: 1)</source>
      <translation>密度（普通住宅为 1）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Features</source>
      <translation>要素数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/buildings/writing.py" />
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Polygons with a count of residents. Each building belongs to the zone that it overlaps most.</source>
      <translation>带常住人口数的多边形。每栋建筑归入与其重叠最多的普查区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Census zones</source>
      <translation>普查区</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Residents of each zone. Where the count is empty, suppressed or negative, the buildings get NULL.</source>
      <translation>各普查区的常住人口。人数为空、未公开或为负时，其建筑记为 NULL。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Population field</source>
      <translation>人口字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Zone name field</source>
      <translation>普查区名称字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Names the zones in the result. Rows with the same name and count are one zone, and count once.</source>
      <translation>用于在结果中标识普查区。名称和人数都相同的行视为同一普查区，只计一次。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Study area, if the buildings are an extract</source>
      <translation>研究区（建筑只是截取的一部分时）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Polygons within which the buildings are complete, such as the outline that you clipped them with. A zone that reaches beyond them brings only the people who live in the buildings that you have.</source>
      <translation>建筑数据完整的范围多边形，如裁剪建筑时所用的轮廓。超出该范围的普查区只计入住在现有建筑中的人口。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Place everyone: no buildings are missing</source>
      <translation>分配全部人口：没有缺失的建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Puts all of each zone's people in its buildings, even where these seem to be only a part of the zone's.</source>
      <translation>将每个普查区的全部人口分配到其建筑中，即使这些建筑看起来只是该区的一部分。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>Zone totals</source>
      <translation>普查区汇总</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/parameters.py" />
      <source>The zones with their census count, the people placed and unplaced, and the model's total before rescaling.</source>
      <translation>各普查区及其普查人口、已分配和未分配人口，以及缩放前的模型总数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/reading.py" />
      <source>'{layer}' is both the buildings and the census zones. Choose the layer of zones.</source>
      <translation>“{layer}”同时被选为建筑和普查区。请选择普查区图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/reading.py" />
      <source>Choose the field of '{layer}' that holds the population.</source>
      <translation>请选择“{layer}”中存放人口的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/writing.py" />
      <source>Zone</source>
      <translation>普查区</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/writing.py" />
      <source>Placed in buildings</source>
      <translation>已分配到建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/writing.py" />
      <source>Unplaced</source>
      <translation>未分配</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/census/writing.py" />
      <source>Model's total before rescaling</source>
      <translation>缩放前的模型总数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Census table, grid or raster</source>
      <translation>普查表格、网格或栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>A CSV file or workbook as the statistics office publishes it, a grid of points or of cell ids, or a population raster such as WorldPop.</source>
      <translation>统计部门发布的原始 CSV 文件或工作簿、由点或单元 ID 构成的网格，或 WorldPop 等人口栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Boundaries</source>
      <translation>边界</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>The polygons of the table's areas, with their codes or names. A grid or raster is clipped to them.</source>
      <translation>表格中各区域的多边形，带有代码或名称。网格或栅格会按其裁剪。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Extent</source>
      <translation>范围</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Keeps only the zones or cells that reach into this rectangle. They are not cut.</source>
      <translation>只保留与此矩形相交的普查区或单元，不作切割。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Leave empty to find it. Otherwise a column, a raster's band, or a year or category of a long table. Join several with ' + '.</source>
      <translation>留空则自动查找。也可填写列名、栅格波段，或长表中的年份或类别。多项用“ + ”连接。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Leave empty to find it by its values.</source>
      <translation>留空则按取值查找。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Key field of the table</source>
      <translation>表格的连接字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Key field of the boundaries</source>
      <translation>边界的连接字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Leave empty to take the sheet of the workbook that fits the boundaries.</source>
      <translation>留空则使用工作簿中与边界匹配的工作表。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Decimal mark</source>
      <translation>小数点符号</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Needed only if every count could be read both ways, like 1.415.</source>
      <translation>仅当所有计数都有两种读法（如 1.415）时才需设置。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Point: 1,415.5</source>
      <translation>点：1,415.5</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Comma: 1.415,5</source>
      <translation>逗号：1.415,5</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Values of a raster</source>
      <translation>栅格值的含义</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Automatic takes people per cell, and stops if the raster's name or values suggest a density.</source>
      <translation>“自动”按每像元人数读取；若栅格的名称或数值像是密度，则停止。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>People per km²</source>
      <translation>每 km² 人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>Polygons with 'population' and the table's other columns.</source>
      <translation>带有“population”字段及表格其他各列的多边形。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>What did not match</source>
      <translation>未匹配的项</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/parameters.py" />
      <source>The table's areas that have no boundary, with their people, and the boundaries that have no count.</source>
      <translation>表格中没有边界的区域及其人数，以及没有计数的边界。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/reading.py" />
      <source>Some letters in its names could not be read.</source>
      <translation>其名称中的部分字符无法读取。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/writing.py" />
      <source>Population</source>
      <translation>人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/writing.py" />
      <source>People</source>
      <translation>人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/writing.py" />
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/censustable/writing.py" />
      <source>Area</source>
      <translation>区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/china.py" />
      <source>WGS 84 (GPS, OpenStreetMap)</source>
      <translation>WGS 84（GPS、OpenStreetMap）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/china.py" />
      <source>GCJ-02 (Amap, Tencent)</source>
      <translation>GCJ-02（高德、腾讯）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/china.py" />
      <source>BD-09 (Baidu)</source>
      <translation>BD-09（百度）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>Also test BIHL without each of its parts</source>
      <translation>同时测试逐一去掉各部分的 BIHL</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>No location, no building category, a constant λ, and no network. Takes about three times as long.</source>
      <translation>无区位、无建筑类别、恒定 λ 和无神经网络。耗时约为三倍。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>Rounds</source>
      <translation>轮数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>The zones are split at random into this many parts, and each is held out in turn.</source>
      <translation>普查区随机分成这么多份，依次留出每一份。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>Scores</source>
      <translation>评分</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>One row for each method on the zones, and one on the survey.</source>
      <translation>每种方法在普查区上的评分一行，在调查数据上的评分一行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>Held-out totals</source>
      <translation>留出预测总数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/parameters.py" />
      <source>The zones with the total that each method predicted without seeing their count.</source>
      <translation>各普查区及每种方法在未见其人数时预测的总数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/reading.py" />
      <source>Field '{field}' holds no count in a census zone, so only zones are scored.</source>
      <translation>字段“{field}”在普查区内没有任何计数，因此只按普查区评分。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/writing.py" />
      <source>Method's key</source>
      <translation>方法标识</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/writing.py" />
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/writing.py" />
      <source>Scored on</source>
      <translation>评分对象</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/writing.py" />
      <source>Census, as far as it was placed</source>
      <translation>已分配的普查人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/comparison/writing.py" />
      <source>BIHL minus census</source>
      <translation>BIHL 减普查人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/earlier.py" />
      <source>The hours of '{layer}' were made with inputs that this run lacks: {inputs}.</source>
      <translation>“{layer}”的逐小时人数使用了本次运行缺少的输入：{inputs}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/earlier.py" />
      <source>Give them again, so that only the scenario differs. To drop them, first run without the scenario.</source>
      <translation>请再次提供这些输入，使两次结果只有情景不同。若要去掉它们，请先在不带情景的情况下运行一次。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/earlier.py" />
      <source>The new hours differ from the old ones for that reason too.</source>
      <translation>这也会使新的逐小时人数与原来的不同。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/night.py" />
      <source>Layer '{layer}', field '{field}' holds no residents. Choose the field with the night estimate.</source>
      <translation>图层“{layer}”的字段“{field}”中没有常住人口。请选择夜间人口估算字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/night.py" />
      <source>Buildings that are not homes and have no value in '{field}' have no residents (buildings: {n:,}).</source>
      <translation>“{field}”没有值的非住宅建筑视为没有居民（{n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/night.py" />
      <source>{n:,} buildings have no value in '{field}'. The homes among them are NULL at every hour.</source>
      <translation>{n:,} 栋建筑的“{field}”没有值。其中的住宅在各小时均为 NULL。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Day type</source>
      <translation>日类型</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Sets the opening and school hours. Automatic takes the day that the activity grid or the saved curves were made for, or else that of an earlier result. Otherwise it takes a workday, or a Saturday if the grid has no morning rush.</source>
      <translation>决定营业时间和上课时间。“自动”采用活动格网或已保存曲线对应的日期类型，其次采用此前结果的日期类型。否则采用工作日；若格网没有早高峰，则采用周六。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Workday</source>
      <translation>工作日</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>They outline the study area: a cell that reaches beyond them brings only its share.</source>
      <translation>用于界定研究区：超出其范围的单元只按比例计入。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>People in the area at each hour</source>
      <translation>区域内各小时总人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>24 whole numbers from midnight on, separated by commas or semicolons. They include guests.</source>
      <translation>从午夜起的 24 个整数，以半角逗号或分号分隔。包含住客。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Allocation</source>
      <translation>分配方式</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>The paper's ablation and baseline share each cell's people by floor area alone, for comparison.</source>
      <translation>论文中的消融和基线方法只按建筑面积分摊各单元的人口，供比较之用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>By activity and place</source>
      <translation>按活动和场所</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Ablation: no place matching</source>
      <translation>消融：不匹配场所</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Baseline: floor area</source>
      <translation>基线：建筑面积</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Areas with employed residents</source>
      <translation>带就业居民数的区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Polygons that hold the field of employed residents, if neither the jobs nor the zones do.</source>
      <translation>含就业居民字段的多边形，在就业岗位图层和普查区都没有该字段时使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Employed residents field</source>
      <translation>就业居民字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>The number of residents who have a job, wherever it is. A script may also name a field of the zones.</source>
      <translation>有工作的居民人数，不论在何处工作。脚本中也可指定普查区的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Share of adults who work</source>
      <translation>成年人就业比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Of residents aged 18 to 59, where there is no count.</source>
      <translation>占 18 至 59 岁居民的比例，在没有统计数时使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Share of workers at work</source>
      <translation>就业者在岗比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>In the busiest hour. Left empty, it is that of the time-use surveys, about 0.6.</source>
      <translation>指高峰小时。留空则采用时间利用调查的值，约 0.6。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Share of adults at shops and services</source>
      <translation>在商店和服务场所的成年人比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>In the busiest hour of a workday. Left empty, it is that of the time-use surveys, about 0.14.</source>
      <translation>指工作日的高峰小时。留空则采用时间利用调查的值，约 0.14。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Add hotel guests and patients to the hours</source>
      <translation>将酒店住客和住院病人计入逐时人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>The night then holds everyone present. Without them, it adds up to the census.</source>
      <translation>此时夜间人数包含所有在场人员。不含他们时，夜间人数之和等于普查人口。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Add fields for home, work and social</source>
      <translation>添加居家、工作和社交字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>72 more fields: home_h00, work_h00, social_h00 and so on. Pupils count as at work.</source>
      <translation>增加 72 个字段：home_h00、work_h00、social_h00 等。在校学生计入“工作”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Add fields for the seven age groups</source>
      <translation>添加七个年龄组的字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>168 more fields, c0_h00 to c6_h23. They are local counts only if you gave age fields.</source>
      <translation>增加 168 个字段：c0_h00 至 c6_h23。只有提供了年龄字段，它们才是本地统计。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>People by hour</source>
      <translation>逐时人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>The buildings with their people at each hour (h00 to h23) and their peak hour.</source>
      <translation>各建筑及其每小时人数（h00 至 h23）和高峰小时。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Time series</source>
      <translation>时间序列</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>One row per building and hour, ready for the Temporal Controller. It is 24 times as large.</source>
      <translation>每栋建筑每小时一行，可直接用于时态控制器。数据量为原来的 24 倍。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>People on a Saturday</source>
      <translation>周六人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>The same for a Saturday, from the same night.</source>
      <translation>基于同一夜间人口的周六结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>People on a Sunday</source>
      <translation>周日人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>The same for a Sunday, from the same night.</source>
      <translation>基于同一夜间人口的周日结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Residents field</source>
      <translation>常住人口字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/parameters.py" />
      <source>Any night estimate. Homes where it is NULL get NULL at every hour.</source>
      <translation>任意夜间人口估算值。该值为 NULL 的住宅在各小时均为 NULL。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Skip it: the main result also plays in the Temporal Controller. Or select fewer buildings.</source>
      <translation>请跳过此输出：主结果也能在时态控制器中播放。或减少所选建筑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Rows in the time series</source>
      <translation>时间序列的行数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Layer '{layer}' has no morning rush, so the day is taken to be a Saturday, with schools shut. If it is a Sunday or a workday, set the day type.</source>
      <translation>图层“{layer}”没有早高峰，因此按周六处理，学校不上课。若为周日或工作日，请设置日类型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>The day is a workday, with schools and offices open. Set the day type for a weekend.</source>
      <translation>按工作日处理，学校和办公场所开放。若为周末，请设置日类型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>'{layer}' was made for a {other}, but this run is for a {day}.</source>
      <translation>“{layer}”是为{other}制作的，但本次运行针对{day}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Ages</source>
      <translation>年龄</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Places</source>
      <translation>场所</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Hours</source>
      <translation>时段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>The people in the area at each hour must be 24 numbers of 0 or more, without thousands separators. Found {n} values.</source>
      <translation>“区域内各小时总人数”必须是 24 个不小于 0 的数，且不含千位分隔符。现有 {n} 个值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/reading.py" />
      <source>Give a field of employed residents (EMPLOYED_FIELD) that is in the jobs, the zones or EMPLOYED.</source>
      <translation>请指定就业岗位图层、普查区或 EMPLOYED 中存在的就业居民字段（EMPLOYED_FIELD）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Aged 60+</source>
      <translation>60 岁及以上</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Aged 60+ (assumed share)</source>
      <translation>60 岁及以上（假定比例）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Residents: {group}</source>
      <translation>常住人口：{group}</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Fullest hour</source>
      <translation>人数最多的小时</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Pupils at school</source>
      <translation>在校学生</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>{group} at {hour:02d}:00</source>
      <translation>{group}（{hour:02d}:00）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Aged {ages}</source>
      <translation>{ages} 岁</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Aged {ages} (assumed share)</source>
      <translation>{ages} 岁（假定比例）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Figures that were given</source>
      <translation>用户给定的数值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/day/writing.py" />
      <source>Start of the hour, on a nominal date</source>
      <translation>该小时的起始时间（名义日期）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Country, for the residents' ages</source>
      <translation>国家或地区（用于居民年龄）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>An ISO code such as FI, or an English name. Residents without local age counts get that country's ages. Left empty, it is found from the location.</source>
      <translation>ISO 代码（如 FI）或英文名称。没有本地年龄统计的居民采用该国家或地区的年龄构成。留空则按位置确定。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Age shares</source>
      <translation>年龄构成</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>In place of the country's: rows such as 0-14 and 17.5. Any bands will do that cover all ages.</source>
      <translation>用于替代国家或地区的年龄构成：每行如 0-14 和 17.5。年龄段可任意划分，但须覆盖所有年龄。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Percent</source>
      <translation>百分比</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Age fields of the zones</source>
      <translation>普查区的年龄字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Counts that cover all ages, with the ages in their names (age_0_14, age_15_64, age_65up), or seven fields for 0-2, 3-5, 6-11, 12-14, 15-17, 18-59 and 60+. Left empty, they are found by name.</source>
      <translation>覆盖所有年龄的计数字段，名称中带年龄（age_0_14、age_15_64、age_65up），或对应 0-2、3-5、6-11、12-14、15-17、18-59 和 60+ 的七个字段。留空则按名称查找。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Areas with age counts</source>
      <translation>带年龄统计的区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Polygons with other boundaries, where the zones lack the ages.</source>
      <translation>边界不同的其他多边形，在普查区缺少年龄数据时使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Age fields of those areas</source>
      <translation>这些区域的年龄字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Named like the age fields of the zones. Left empty, they are found by name.</source>
      <translation>命名方式与普查区的年龄字段相同。留空则按名称查找。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Groups: their ages</source>
      <translation>人群：年龄</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>A group with ages is followed through the day. Give its name and its ages, such as 75+ or 6-11, if the name does not tell them.</source>
      <translation>带年龄的人群会进行全天逐时估算。若名称未表明年龄，请填写其名称和年龄，如 75+ 或 6-11。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/parameters.py" />
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/reading.py" />
      <source>the table of age shares</source>
      <translation>年龄构成表</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/reading.py" />
      <source>the paper's figures for Wuhan</source>
      <translation>论文中的武汉数据</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/demography/reading.py" />
      <source>the United Nations' figures for {country} (COUNTRY)</source>
      <translation>联合国的 {country} 数据（COUNTRY）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/difference.py" />
      <source>Added or removed</source>
      <translation>新增或移除</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/difference.py" />
      <source>Buildings without an estimate</source>
      <translation>没有估算值的建筑数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/difference.py" />
      <source>Change at {hour:02d}:00</source>
      <translation>{hour:02d}:00 的变化</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/difference.py" />
      <source>Change in residents</source>
      <translation>常住人口变化</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/difference.py" />
      <source>Residents before</source>
      <translation>变化前常住人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/difference.py" />
      <source>Residents after</source>
      <translation>变化后常住人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Buildings with estimates</source>
      <translation>带估算值的建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>The result of an estimate, or any polygons or points with a count of people.</source>
      <translation>估算结果，或任何带人数的面或点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Field with people</source>
      <translation>人数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Residents, a group or one hour.</source>
      <translation>常住人口、某个人群或某一小时。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Leave empty for h00 to h23. Choose 24 others, such as a group's, to use them instead.</source>
      <translation>留空则使用 h00 至 h23。也可改选其他 24 个字段，如某个人群的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Zones</source>
      <translation>普查区</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Best the zone output of the same run, else the census zones. They show how far the data reaches and who was not placed. Without them, the data is taken to cover the land among the buildings.</source>
      <translation>最好使用同一次运行的“普查区汇总”，其次是普查区。它们表明数据的覆盖范围和未分配人口。若不提供，则认为数据覆盖建筑之间的土地。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Population field of the zones</source>
      <translation>普查区的人口字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Only for census zones. Inhabit's zone output needs none.</source>
      <translation>仅用于原始普查区。Inhabit 的“普查区汇总”无需此项。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Lower end of the interval</source>
      <translation>区间下限</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>The low end of each building's 90% interval, if it has one.</source>
      <translation>每栋建筑 90% 区间的下限（如有）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Upper end of the interval</source>
      <translation>区间上限</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>The high end of each building's 90% interval.</source>
      <translation>每栋建筑 90% 区间的上限。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Zone of each building</source>
      <translation>建筑所属普查区</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/parameters.py" />
      <source>Errors cancel within a zone, since its total is fixed. Without this field they are added up in full.</source>
      <translation>普查区总数固定，因此区内误差相互抵消。没有此字段时，误差全额累加。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/reading.py" />
      <source>Layer '{layer}' is a time series, which would count each building once for every hour. Choose the layer with the fields h00 to h23.</source>
      <translation>图层“{layer}”是时间序列，每栋建筑会按每小时重复计算。请选择带有 h00 至 h23 字段的图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/reading.py" />
      <source>Layer '{layer}' has no shape with a count in field '{field}'. Choose another field.</source>
      <translation>图层“{layer}”中没有在字段“{field}”有计数的几何图形。请另选字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/reading.py" />
      <source>Layer '{layer}' has no fields h00 to h23. Estimate the hourly population first, or choose the hour fields.</source>
      <translation>图层“{layer}”没有 h00 至 h23 字段。请先估算逐时人口，或选择小时字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/estimates/reading.py" />
      <source>Layer '{layer}' has no field for {hours}. All 24 hours are needed.</source>
      <translation>图层“{layer}”没有 {hours} 的字段。需要全部 24 个小时。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/figures.py" />
      <source>Present at night</source>
      <translation>夜间在场人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/figures.py" />
      <source>Pupils</source>
      <translation>中小学生</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/figures.py" />
      <source>People at {hour:02d}:00</source>
      <translation>{hour:02d}:00 人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/geotiff.py" />
      <source>The raster is written as a GeoTIFF. Give it a name that ends in .tif.</source>
      <translation>栅格以 GeoTIFF 格式写入。文件名请以 .tif 结尾。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Areas to count</source>
      <translation>统计区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Any polygons. Buffer points and lines first.</source>
      <translation>任意多边形。点和线请先生成缓冲区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Name of each area</source>
      <translation>区域名称</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>For warnings and the page. Left empty, a field such as 'name' is used.</source>
      <translation>用于警告和结果页。留空时使用“name”之类的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>The hours to count. Leave empty for all that the buildings have.</source>
      <translation>要统计的小时。留空则统计建筑图层中的所有小时。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Buildings on the edge</source>
      <translation>边界上的建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>For an evacuation, count every building touched. The range between the rules is always given.</source>
      <translation>用于疏散时，请统计所有相交的建筑。结果始终给出不同规则下的范围。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>More fields to count</source>
      <translation>其他统计字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Inhabit's groups and the people present at night are counted without being chosen.</source>
      <translation>Inhabit 的人群和夜间在场人口无需选择即会统计。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>The main figure to count.</source>
      <translation>要统计的主要指标。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Field with residents</source>
      <translation>常住人口字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Hazard raster</source>
      <translation>灾害栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>The depth of a flood, or any other intensity. The first band is read.</source>
      <translation>洪水水深或其他灾害强度。读取第一波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Thresholds</source>
      <translation>阈值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>The values at which each class starts, in the raster's unit, such as 0.3, 1, 2 for metres of water.</source>
      <translation>各等级的起始值，单位同栅格，如以米计的水深 0.3, 1, 2。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>People within areas</source>
      <translation>区域内人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>The areas with their counts, ranges and warnings.</source>
      <translation>各区域及其人数、范围和警告。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>People by hazard class</source>
      <translation>各灾害等级的人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>A row for each class, lowest first. Buildings where the raster has no data get a last row of their own.</source>
      <translation>每个等级一行，从低到高排列。位于栅格无数据处的建筑单独列在最后一行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Sites</source>
      <translation>重点场所</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>The schools, care homes, hospitals, hotels and fullest buildings inside, by name, with their people.</source>
      <translation>区域内的学校、养老院、医院、酒店和人数最多的建筑，列出名称及人数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>Page to hand over</source>
      <translation>汇报单页</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>One page with the map, the figures, the day's curve and the sites. A PDF's layout is also added to the project, where you can edit it.</source>
      <translation>包含地图、指标、全天曲线和重点场所的单页。PDF 的布局也会添加到工程中，可在其中编辑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/parameters.py" />
      <source>PDF files (*.pdf);;HTML files (*.html)</source>
      <translation>PDF 文件 (*.pdf);;HTML 文件 (*.html)</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/reading.py" />
      <source>Layer '{layer}' has no field for {hours}. Choose other hours.</source>
      <translation>图层“{layer}”没有 {hours} 的字段。请另选小时。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>{figure}, in buildings wholly inside</source>
      <translation>{figure}（完全位于区域内的建筑）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>{figure}, in all buildings touched</source>
      <translation>{figure}（所有相交的建筑）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>{figure}, 90% interval from</source>
      <translation>{figure}，90% 区间下限</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>{figure}, 90% interval to</source>
      <translation>{figure}，90% 区间上限</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>not recorded in the layer</source>
      <translation>图层中未记录</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>none: residents only</source>
      <translation>无：仅常住人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Share of the area with data</source>
      <translation>有数据的面积比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Buildings touched</source>
      <translation>相交的建筑数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Unplaced people of its zones</source>
      <translation>所涉普查区的未分配人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>What the day rests on</source>
      <translation>逐时估算的依据</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Assumptions</source>
      <translation>假设</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Class</source>
      <translation>等级</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Lower bound</source>
      <translation>下限</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Upper bound</source>
      <translation>上限</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>People at the busiest hour</source>
      <translation>高峰小时人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Area or class</source>
      <translation>区域或等级</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Kind of site</source>
      <translation>重点场所类别</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/exposure/writing.py" />
      <source>Share counted as inside</source>
      <translation>计入区域内的比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/parameters.py" />
      <source>Footprint files</source>
      <translation>建筑基底文件</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/parameters.py" />
      <source>As downloaded: .csv, .csv.gz, .parquet, .gml, .zip and others. Add any file of building parts too.</source>
      <translation>下载的原始文件：.csv、.csv.gz、.parquet、.gml、.zip 等。如有建筑部件文件，请一并添加。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/parameters.py" />
      <source>Keeps only what touches this rectangle, such as that of your zones. Shapes are not cut.</source>
      <translation>只保留与此矩形（如普查区的范围）相交的要素。几何图形不会被裁剪。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/parameters.py" />
      <source>CRS of files that state none</source>
      <translation>未注明坐标参照系的文件所用的坐标参照系</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/parameters.py" />
      <source>Some city models leave their CRS to the documentation.</source>
      <translation>有些城市模型只在文档中说明坐标参照系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/parameters.py" />
      <source>Flat polygons with floors, height, use and dwellings.</source>
      <translation>带层数、高度、用途和住宅套数的平面多边形。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/reading.py" />
      <source>Give the paths of the footprint files. A layer that is already open needs no import.</source>
      <translation>请提供建筑基底文件的路径。已打开的图层无需导入。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/reading.py" />
      <source>'{file}' has no building polygons in the chosen area.</source>
      <translation>“{file}”在所选区域内没有建筑多边形。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/reading.py" />
      <source>The files have no building polygons in the chosen area. Check the extent and its CRS.</source>
      <translation>这些文件在所选区域内没有建筑多边形。请检查范围及其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/reading.py" />
      <source>'{file}' does not state its CRS. Choose it under 'CRS of files that state none' (CRS).</source>
      <translation>“{file}”未注明坐标参照系。请在“未注明坐标参照系的文件所用的坐标参照系”（CRS）中选择。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/writing.py" />
      <source>Height (m)</source>
      <translation>高度（m）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/writing.py" />
      <source>Use</source>
      <translation>用途</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/writing.py" />
      <source>Dwellings</source>
      <translation>住宅套数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/writing.py" />
      <source>Id in the source</source>
      <translation>源数据中的 ID</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/footprints/writing.py" />
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Groups: count fields of the zones</source>
      <translation>人群：普查区的计数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Counts such as people aged 75 and over, or households without a car. Each is shared among its zone's buildings by their residents, and becomes a field that starts with g_.</source>
      <translation>如 75 岁及以上人口、无车家庭等计数。每项按常住人口分摊到所在普查区的建筑，并生成以 g_ 开头的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Groups: areas with other boundaries</source>
      <translation>人群：边界不同的区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Polygons such as postal areas, where the zones lack the counts. They may reach beyond the study area.</source>
      <translation>邮政区等多边形，在普查区缺少这些计数时使用，可超出研究区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Groups: count fields of those areas</source>
      <translation>人群：这些区域的计数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>The counts to carry from those areas. Give counts, not percentages.</source>
      <translation>要从这些区域转入的计数。请提供计数，而非百分比。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Groups: total population of those areas</source>
      <translation>人群：这些区域的总人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>With it, an area that reaches beyond the study area brings its groups by share of people. Without it, by share of area, which is much rougher.</source>
      <translation>提供后，超出研究区的区域按人口比例计入其人群；否则按面积比例计入，结果粗略得多。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Groups: add the fields up under this name</source>
      <translation>人群：将各字段合并为此名称</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/parameters.py" />
      <source>Makes one group of all the chosen fields, such as '75+' from 75 to 79, 80 to 84 and 85 and over.</source>
      <translation>将所选字段合并为一个人群，例如由 75 至 79 岁、80 至 84 岁和 85 岁及以上合并为“75+”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/reading.py" />
      <source>Choose the count fields of layer '{layer}' to use as groups.</source>
      <translation>请选择图层“{layer}”中用作人群的计数字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/groups/reading.py" />
      <source>Choose the layer that holds the group field '{field}'.</source>
      <translation>请选择包含人群字段“{field}”的图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>Roads (for MDEFF)</source>
      <translation>道路（用于 MDEFF）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>Streets that enclose blocks. Without them, a building's surroundings are its grid cell.</source>
      <translation>围合街区的道路。若不提供，则以所在网格单元作为建筑的周边环境。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>Night lights (for MDEFF)</source>
      <translation>夜间灯光（用于 MDEFF）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>A raster of brightness at night.</source>
      <translation>夜间亮度栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>Weekend activity grid (for MDEFF)</source>
      <translation>周末活动网格（用于 MDEFF）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>A second grid, with fields named like h00 to h23.</source>
      <translation>第二个网格，字段命名形如 h00 至 h23。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>MDEFF: weight of {criterion}</source>
      <translation>MDEFF：{criterion}的权重</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>From 0 to 1. Leave empty to use the measured data quality. The weights are then scaled to add up to 1.</source>
      <translation>取值 0 至 1。留空则按测得的数据质量确定。各权重随后归一化，使总和为 1。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>MDEFF: reach of a residential place (m)</source>
      <translation>MDEFF：居住类兴趣点的影响半径（m）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/mdeff/parameters.py" />
      <source>The radius of the kernel density of residential points of interest.</source>
      <translation>居住类兴趣点核密度的半径。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>BIHL learns from the buildings, the census and any survey. MDEFF is best with a phone grid. Floor area is the simplest.</source>
      <translation>BIHL 从建筑、普查和调查数据（如有）中学习。MDEFF 配合手机网格效果最好。建筑面积法最简单。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Numbers, dates or categories that may explain how full a building is, such as the year built.</source>
      <translation>可能影响建筑居住密度的数值、日期或类别，如建成年份。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Survey field</source>
      <translation>调查字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Known residents of some buildings, and NULL for the rest. They keep their counts and teach the model. A 0 empties a building.</source>
      <translation>部分建筑已知的常住人口，其余为 NULL。这些建筑保留其人数，并用于训练模型。0 表示建筑无人居住。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Transit stops</source>
      <translation>公共交通站点</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>The stops within 500 m of a home are a predictor.</source>
      <translation>住宅 500 m 内的站点数是一个预测变量。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Rings or districts</source>
      <translation>圈层或分区</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Polygons that give each building its location category, such as the areas between ring roads. Without them, the category is how densely the surroundings are built.</source>
      <translation>用于确定各建筑区位类别的多边形，如环线之间的区域。若不提供，则按周边建筑密度分类。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Night-time grid</source>
      <translation>夜间网格</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Cells with phones or people at night. The grid is trusted only as far as the census bears it out.</source>
      <translation>带夜间手机数或人数的网格单元。对网格的采信程度取决于它与普查的吻合程度。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Night-time grid field</source>
      <translation>夜间网格字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Each cell's count, in any unit.</source>
      <translation>各单元的计数，单位不限。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Device</source>
      <translation>设备</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Where the network trains. Automatic takes a CUDA or Apple GPU only for a job large enough to gain.</source>
      <translation>训练神经网络的设备。“自动”只在任务大到能获益时才使用 CUDA 或 Apple GPU。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>GPU</source>
      <translation>GPU</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>The same seed gives the same result on the CPU.</source>
      <translation>在 CPU 上，相同的种子得到相同的结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>A file saved as the trained model.</source>
      <translation>作为“训练好的模型”保存的文件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Inhabit models (*.json);;All files (*)</source>
      <translation>Inhabit 模型 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Buildings with the prior</source>
      <translation>带先验的建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>The result of 'Build the prior'.</source>
      <translation>“构建先验”的结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>The buildings with their residents, a 90% interval and whole people.</source>
      <translation>各建筑及其常住人口、90% 区间和整数人数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>The buildings with their surroundings, prior mean and confidence.</source>
      <translation>各建筑及其周边环境、先验均值和置信权重。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Trained model</source>
      <translation>训练好的模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>One file that 'Apply a saved model' can use on other buildings. BIHL only.</source>
      <translation>单个文件，可通过“应用已保存的模型”用于其他建筑。仅限 BIHL。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/parameters.py" />
      <source>Inhabit models (*.json)</source>
      <translation>Inhabit 模型 (*.json)</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Points of interest within 500 m</source>
      <translation>500 m 内的兴趣点数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Stops within 500 m</source>
      <translation>500 m 内的站点数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Location category</source>
      <translation>区位类别</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Ring</source>
      <translation>圈层</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Grid cell</source>
      <translation>网格单元</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Count of the grid cell</source>
      <translation>网格单元的计数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Pseudo-population</source>
      <translation>伪人口</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Prior mean</source>
      <translation>先验均值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Spread of the ensemble</source>
      <translation>集成模型的离散度</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Mean of log(1 + people)</source>
      <translation>log(1 + 人数) 的均值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Spread of log(1 + people)</source>
      <translation>log(1 + 人数) 的离散度</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Confidence weight</source>
      <translation>置信权重</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>The prior of '{layer}' was built with the other preset, so this result is a mix of the two. Choose the same settings (PRESET) in both steps.</source>
      <translation>“{layer}”的先验是用另一种预设构建的，因此本结果混合了两种预设。请在两个步骤中选择相同的“设置”（PRESET）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>Layer '{layer}' has no field '{field}'. Run 'Build the prior' (inhabit:prior) first and give its result here, or use 'Estimate residents per building', which does every step.</source>
      <translation>图层“{layer}”没有字段“{field}”。请先运行“构建先验”（inhabit:prior）并在此输入其结果，或使用一次完成所有步骤的“估算建筑常住人口”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/prior_fields.py" />
      <source>The layer's prior was edited, or made with other settings, so the saved model will not give exactly this result. Use the same zones, preset and seed in both steps.</source>
      <translation>图层的先验已被编辑，或由其他设置生成，因此保存的模型不会给出完全相同的结果。请在两个步骤中使用相同的普查区、预设和随机种子。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/reading.py" />
      <source>Only the BIHL method has a model to save. Choose BIHL, or skip the trained model.</source>
      <translation>只有 BIHL 方法有可保存的模型。请选择 BIHL，或跳过“训练好的模型”输出。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/reading.py" />
      <source>No zone with people has homes to learn from, so the floor area method is used.</source>
      <translation>有人口的普查区内都没有可供学习的住宅，因此改用建筑面积法。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/reading.py" />
      <source>Layer '{layer}', field '{field}': most homes have a 0 and none is NULL, so 0 is read as not surveyed.</source>
      <translation>图层“{layer}”，字段“{field}”：多数住宅的值为 0 且没有 NULL，因此 0 被视为未调查。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/reading.py" />
      <source>Choose the field of '{layer}' that holds each cell's count (GRID_FIELD).</source>
      <translation>请选择“{layer}”中存放各单元计数的字段（GRID_FIELD）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/writing.py" />
      <source>Residents, low (90% interval)</source>
      <translation>常住人口下限（90% 区间）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/writing.py" />
      <source>Residents, high (90% interval)</source>
      <translation>常住人口上限（90% 区间）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/night/writing.py" />
      <source>Residents, whole people</source>
      <translation>常住人口（整数）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/download.py" />
      <source>The Overpass server in the provider's settings must start with https:// or http://.</source>
      <translation>提供程序设置中的 Overpass 服务器地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/download.py" />
      <source>Downloading from {server}.</source>
      <translation>正在从 {server} 下载。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/download.py" />
      <source>The server is busy (HTTP {status}). Trying again in {n} s.</source>
      <translation>服务器繁忙（HTTP {status}）。{n} 秒后重试。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/download.py" />
      <source>The Overpass server {server} stays busy (HTTP {status}). Try again later, set a smaller extent, or give an .osm.pbf extract.</source>
      <translation>Overpass 服务器 {server} 持续繁忙（HTTP {status}）。请稍后重试、缩小范围，或提供 .osm.pbf 数据包。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/download.py" />
      <source>The download from {server} failed: {reason}. Check the connection, and the Overpass server under Settings &gt; Options &gt; Processing &gt; Providers &gt; Inhabit.</source>
      <translation>从 {server} 下载失败：{reason}。请检查网络连接，并在“设置 &gt; 选项 &gt; 数据处理 &gt; 提供程序 &gt; Inhabit”中检查 Overpass 服务器。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/layers.py" />
      <source>Choose an OpenStreetMap extract, or an extent to download.</source>
      <translation>请选择 OpenStreetMap 数据包，或要下载的范围。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/layers.py" />
      <source>Layer '{layer}' is left out, as the extract has none.</source>
      <translation>数据包中没有相应要素，已略去图层“{layer}”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/layers.py" />
      <source>Layer '{layer}': {count:,} features.</source>
      <translation>图层“{layer}”：{count:,} 个要素。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/layers.py" />
      <source>Next, run 'Estimate residents per building' on the buildings and your census zones. Add landuse, poi and stops under Advanced. Their fields are recognised.</source>
      <translation>下一步，用 buildings 和普查区运行“估算建筑常住人口”。在“高级参数”中添加 landuse、poi 和 stops，其字段会自动识别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/parameters.py" />
      <source>OpenStreetMap extract</source>
      <translation>OpenStreetMap 数据包</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/parameters.py" />
      <source>An .osm.pbf or .osm file. Leave it empty to download the extent from an Overpass server.</source>
      <translation>.osm.pbf 或 .osm 文件。留空则从 Overpass 服务器按范围下载。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/parameters.py" />
      <source>OpenStreetMap files (*.pbf *.osm)</source>
      <translation>OpenStreetMap 文件 (*.pbf *.osm)</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/parameters.py" />
      <source>The rectangle to download, or to keep of the extract. Let it cover your zones. Shapes are not cut.</source>
      <translation>要下载或从数据包中保留的矩形范围，应覆盖您的普查区。几何图形不作切割。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/osm/parameters.py" />
      <source>Gets the layers buildings, landuse, poi, stops, schools, roads and study_area.</source>
      <translation>将包含图层 buildings、landuse、poi、stops、schools、roads 和 study_area。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>What the activity grid measures</source>
      <translation>活动网格的含义</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>The area's total follows a count of people present. Under a usage index, such as a heat map of app use, it stays at the census. Automatic compares the late evening with the night.</source>
      <translation>若为在场人数，区域总人数随之变化；若为使用强度指数（如应用使用热力图），总人数保持为普查人口。“自动”通过比较晚间与深夜来判断。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>People present</source>
      <translation>在场人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>Usage index</source>
      <translation>使用强度指数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>Neurons on each side of the SOM</source>
      <translation>SOM 每边的神经元数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>The self-organising map sorts the cells' days into this number squared of clusters.</source>
      <translation>自组织映射对各单元的日变化进行聚类，类数为此数的平方。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>Saved daily curves</source>
      <translation>已保存的日变化曲线</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>The table of curves from an earlier run, with the fields hour, home, work and social, to use again.</source>
      <translation>先前运行得到的曲线表，含 hour、home、work 和 social 字段，供再次使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>Daily curves</source>
      <translation>日变化曲线</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>The home, work and social curves by hour, to use again in other runs.</source>
      <translation>居家、工作和社交的逐时曲线，可在其他运行中再次使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>Pattern cells</source>
      <translation>模式单元</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/parameters.py" />
      <source>The cells with their share of each pattern, its fit, their functional purity and SOM cluster.</source>
      <translation>各单元及其各模式占比、拟合优度、功能纯度和 SOM 聚类。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/reading.py" />
      <source>The daily curves are those saved in '{layer}'.</source>
      <translation>日变化曲线取自“{layer}”中保存的曲线。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>{pattern}: share of the day</source>
      <translation>{pattern}：全天占比</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>R² on the three curves</source>
      <translation>三条曲线的 R²</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>RMSE on the three curves</source>
      <translation>三条曲线的 RMSE</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>{pattern}: share of usable area</source>
      <translation>{pattern}：可用面积占比</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>SOM cluster</source>
      <translation>SOM 聚类</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>R² on all the SOM's curves</source>
      <translation>全部 SOM 曲线的 R²</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/patterns/writing.py" />
      <source>RMSE on all the SOM's curves</source>
      <translation>全部 SOM 曲线的 RMSE</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Jobs</source>
      <translation>就业岗位</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Areas or points with a count of jobs. They may reach beyond the study area, or cover only a part of it, such as a few employers: the other workplaces get their jobs from floor area.</source>
      <translation>带就业岗位数的区域或点。可以超出研究区，也可以只覆盖一部分（如几家用人单位）：其他工作场所的岗位数按建筑面积推算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Jobs field</source>
      <translation>就业岗位字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>The number of people who work there.</source>
      <translation>在该处工作的人数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Floor area per office worker (m²)</source>
      <translation>办公人员人均建筑面积（m²）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Gives the jobs where there is no count. Other kinds of workplace scale with it. Left empty, measured densities are used, which are higher in a centre.</source>
      <translation>用于在没有统计数的地方推算岗位数，其他类别的工作场所随之按比例调整。留空则采用实测密度，中心区的密度较高。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Schools</source>
      <translation>学校</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Points or grounds. Without them, the buildings whose type is a school take the pupils.</source>
      <translation>点或校园范围。若不提供，学生分配到类型为学校的建筑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>School level field</source>
      <translation>学段字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Kindergarten, primary, junior high or senior high. A plain school takes ages 6 to 17.</source>
      <translation>幼儿园、小学、初中或高中。未注明学段的学校接收 6 至 17 岁学生。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>School hours</source>
      <translation>在校时间</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>When pupils are at school on a workday: a level (kindergarten, primary, junior_high or senior_high) and hours such as 08:00-15:30. Levels left out keep the preset's hours.</source>
      <translation>学生工作日的在校时间：学段（kindergarten、primary、junior_high 或 senior_high）及 08:00-15:30 之类的时间。未列出的学段沿用预设时间。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Level</source>
      <translation>学段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Opening hours</source>
      <translation>开放时间</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Rows that replace the usual hours. Name a type (commercial), a kind (shop, bar, office) or a value of the use or land use fields, and hours such as 10:00-18:00, 24/7 or closed. Homes are always open.</source>
      <translation>用于替换常规时间的行。填写类型（commercial）、场所类别（shop、bar、office）或用途、土地利用字段的值，以及 10:00-18:00、24/7 或 closed 等时间。住宅始终开放。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Type, kind or land use</source>
      <translation>类型、场所类别或土地利用</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Opening hours field</source>
      <translation>开放时间字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>A building's own hours, which override the table: 10:00-18:00, or OpenStreetMap's opening_hours. Left empty, a field named opening_hours is used.</source>
      <translation>建筑自身的开放时间，优先于表格：10:00-18:00，或 OpenStreetMap 的 opening_hours 格式。留空则使用名为 opening_hours 的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Beds or occupants field</source>
      <translation>床位数或入住人数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Guests, patients and others who stay the night. They are added to the residents in the field 'present'. Where it is empty, hotels, hospitals and care homes get a figure from their floor area.</source>
      <translation>住客、住院病人及其他过夜人员，与常住人口相加后写入字段“present”。为空时，酒店、医院和养老院按建筑面积推算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Share of those beds in use</source>
      <translation>床位使用率</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/parameters.py" />
      <source>Leave it at 1 if the field counts occupants, or to plan for a full house.</source>
      <translation>若字段为入住人数，或要按满员规划，请保持为 1。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/reading.py" />
      <source>Choose the layer that holds the field '{field}' (JOBS).</source>
      <translation>请选择包含字段“{field}”的图层（JOBS）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/reading.py" />
      <source>Choose the field of '{layer}' that holds the jobs (JOBS_FIELD).</source>
      <translation>请选择“{layer}”中存放就业岗位数的字段（JOBS_FIELD）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/places/writing.py" />
      <source>Present at night (residents and guests)</source>
      <translation>夜间在场人口（居民和住客）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/preset.py" />
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/preset.py" />
      <source>'As published' follows the paper's equations and settings. 'Recommended' departs where that helps.</source>
      <translation>“按原论文”遵循论文的公式和设置。“推荐”在有益之处作了调整。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/preset.py" />
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/preset.py" />
      <source>As published</source>
      <translation>按原论文</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/scenario/parameters.py" />
      <source>What you know</source>
      <translation>已知信息</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/scenario/parameters.py" />
      <source>Points or polygons with a 'role' (residents, pupils, staff, guests, visitors or event) and a number of 'people'. They may also have 'hours', a 'name', and 'outside', the share who come from beyond the area.</source>
      <translation>带有“role”（角色：residents、pupils、staff、guests、visitors 或 event）和“people”（人数）字段的点或多边形。还可带有“hours”（时段）、“name”（名称）和“outside”（来自区域外的比例）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/scenario/parameters.py" />
      <source>Planned buildings</source>
      <translation>规划建筑</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/scenario/parameters.py" />
      <source>Buildings that the census does not count yet, with floors, a height or dwellings, and a use. They add people, and replace the buildings that they stand on.</source>
      <translation>普查尚未统计的建筑，带有层数、高度或住宅套数，以及用途。它们会增加人口，并取代所在位置的原有建筑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/scenario/reading.py" />
      <source>Planned, replaced or open ground</source>
      <translation>规划、被取代或露天场地</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/tables.py" />
      <source>CRS of X and Y fields</source>
      <translation>X、Y 字段的坐标参照系</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/tables.py" />
      <source>Needed only if a table's coordinates are not longitude and latitude.</source>
      <translation>仅当表格的坐标不是经纬度时需要。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/tables.py" />
      <source>Encoding of text files</source>
      <translation>文本文件编码</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/tables.py" />
      <source>Such as UTF-8, GBK, Windows-1252 or UTF-16.</source>
      <translation>如 UTF-8、GBK、Windows-1252 或 UTF-16。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/tables.py" />
      <source>The coordinates of '{layer}', near {x:.8g}, {y:.8g}, are not longitude and latitude. Set 'CRS of X and Y fields', or check that X and Y are not swapped.</source>
      <translation>“{layer}”的坐标（约 {x:.8g}, {y:.8g}）不是经纬度。请设置“X、Y 字段的坐标参照系”，或检查 X 和 Y 是否颠倒。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Or a raster estimate</source>
      <translation>或栅格估算结果</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>People per cell, such as WorldPop or GHS-POP. Cells are shared among reference polygons by area.</source>
      <translation>每像元人数，如 WorldPop 或 GHS-POP。像元按面积分摊到各参考多边形。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Reference layer</source>
      <translation>参考图层</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Buildings, points or polygons with trusted counts. Points in one building or cell are added up.</source>
      <translation>带可靠人数的建筑、点或多边形。同一建筑或像元内的点会求和。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Field with the reference counts</source>
      <translation>参考人数字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Features with NULL are left out.</source>
      <translation>值为 NULL 的要素会被排除。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Or reference counts on the buildings</source>
      <translation>或建筑上的参考人数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Known counts for some of the buildings, NULL elsewhere. It needs no reference layer.</source>
      <translation>部分建筑的已知人数，其余为 NULL。无需参考图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Compare every hour</source>
      <translation>逐小时比较</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Compares the hour fields, or a raster's 24 bands, with the reference layer's hour fields.</source>
      <translation>将小时字段或栅格的 24 个波段与参考图层的小时字段比较。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Also report by</source>
      <translation>分组报告字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>A field of the reference layer, such as the district.</source>
      <translation>参考图层的字段，如行政区。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Also report by, for counts on the buildings</source>
      <translation>分组报告字段（参考人数在建筑上时）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>A field of the buildings, such as btype.</source>
      <translation>建筑的字段，如 btype。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Scale the estimate to the reference total</source>
      <translation>将估算值缩放至参考总数</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>For a reference in other units, such as dwellings or percent. Only the distribution is judged.</source>
      <translation>用于单位不同的参考数据，如住房套数或百分比。只评价分布。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Hour fields of the reference</source>
      <translation>参考图层的小时字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Leave empty to find them by name.</source>
      <translation>留空则按名称查找。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Estimates on a reference polygon's edge</source>
      <translation>跨参考多边形边界的估算值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Automatic keeps buildings whole, and shares larger polygons such as grid cells by area.</source>
      <translation>“自动”将建筑整体计入，而网格单元等较大的多边形按面积分摊。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Whole, where they overlap most</source>
      <translation>整体计入重叠最多者</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Shared by area</source>
      <translation>按面积分摊</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Distance from a point to its building, in metres</source>
      <translation>点到所属建筑的距离（米）</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>A reference point that lies in no building takes the nearest one within this distance.</source>
      <translation>不在任何建筑内的参考点，归入此距离内最近的建筑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Least share with an estimate</source>
      <translation>有估算值的最低比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>A reference polygon is left out if less of it has an estimate: of its buildings, cells or zones.</source>
      <translation>参考多边形中有估算值的部分（按建筑、像元或普查区计）低于此比例时，将被排除。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>Raster band</source>
      <translation>栅格波段</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>The band to use when one field is compared.</source>
      <translation>比较单个字段时使用的波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>The raster's nodata means nobody</source>
      <translation>栅格的无数据值表示无人</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/parameters.py" />
      <source>For products such as constrained WorldPop, which write nodata on land without buildings.</source>
      <translation>用于约束版 WorldPop 等产品，它们在没有建筑的土地上写入无数据值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>The estimate and the reference have no hour in common. Check their hour fields.</source>
      <translation>估算值与参考值没有共同的小时。请检查两者的小时字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>Choose one estimate to validate: either the buildings or a raster.</source>
      <translation>请只选择一个要验证的估算结果：建筑或栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>Choose a reference layer to compare the raster with.</source>
      <translation>请选择用于与栅格比较的参考图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>With a reference layer, choose the counts and the groups among that layer's fields.</source>
      <translation>使用参考图层时，请从该图层的字段中选择人数和分组。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>To compare every hour, choose a reference layer that has hour fields.</source>
      <translation>要逐小时比较，请选择带小时字段的参考图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>Choose the field of '{layer}' that holds the reference counts.</source>
      <translation>请选择“{layer}”中存放参考人数的字段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>Raster '{layer}' has {count} bands, and {needed} are needed. Choose another band or raster.</source>
      <translation>栅格“{layer}”有 {count} 个波段，但需要 {needed} 个。请另选波段或栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/reading.py" />
      <source>Raster '{layer}' has negative cells, which were read as nodata.</source>
      <translation>栅格“{layer}”有负值像元，已视为无数据。</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Reference</source>
      <translation>参考值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Estimate minus reference</source>
      <translation>估算值减参考值</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Absolute error</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Error in percent</source>
      <translation>百分比误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Share with an estimate</source>
      <translation>有估算值的比例</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Reference inside the interval</source>
      <translation>参考值在区间内</translation>
    </message>
    <message>
      <location filename="../processing_provider/topics/validation/writing.py" />
      <source>Error at {hour}:00</source>
      <translation>{hour}:00 的误差</translation>
    </message>
    <message>
      <location filename="../ui/desktop.py" />
      <source>Inhabit panel</source>
      <translation>Inhabit 面板</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>Within {name}</source>
      <translation>{name}内</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>likely {range}</source>
      <translation>可能范围 {range}</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>{radius:,} m of {name}</source>
      <translation>{name}周边 {radius:,} m</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>the marked point</source>
      <translation>标记点</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>This building</source>
      <translation>此建筑</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>{n:,} selected buildings</source>
      <translation>所选 {n:,} 栋建筑</translation>
    </message>
    <message>
      <location filename="../ui/panel/answers.py" />
      <source>All {n:,} buildings</source>
      <translation>全部 {n:,} 栋建筑</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Ask on the map</source>
      <translation>在地图上查询</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Day and scenario</source>
      <translation>日类型与情景</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Radius</source>
      <translation>半径</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>I know better…</source>
      <translation>我来修正…</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Save as PDF</source>
      <translation>存为 PDF</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Choose a tool above, and click on the map.</source>
      <translation>请在上方选择工具，然后点击地图。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Reading the estimate…</source>
      <translation>正在读取估算结果…</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>the drawn area</source>
      <translation>所绘区域</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>No visible layer has a polygon there.</source>
      <translation>该处没有可见图层的多边形。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>There is no building there.</source>
      <translation>该处没有建筑。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>The fact could not be added. Its layer must be writable, with the fields role, people and hours.</source>
      <translation>无法添加此已知信息。其图层必须可写，且含有字段 role、people 和 hours。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>open the PDF</source>
      <translation>打开 PDF</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>The page is saved: {link}. To edit it, see Project &gt; Layouts.</source>
      <translation>页面已保存：{link}。如需编辑，请转到“工程 &gt; 布局”。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Circle</source>
      <translation>圆形</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Click its centre.</source>
      <translation>点击圆心。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Draw</source>
      <translation>绘制</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Click each corner, then click the right button.</source>
      <translation>依次点击各顶点，然后单击右键。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Pick</source>
      <translation>拾取</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Click a polygon of a visible layer, such as a flood zone.</source>
      <translation>点击可见图层中的多边形，如洪水淹没区。</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Building</source>
      <translation>建筑</translation>
    </message>
    <message>
      <location filename="../ui/panel/ask.py" />
      <source>Click a building to see why it has its number, or to correct it.</source>
      <translation>点击建筑可查看其人数的由来，或加以修正。</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>residents</source>
      <translation>居民</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>pupils</source>
      <translation>学生</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>staff</source>
      <translation>员工</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>guests or patients</source>
      <translation>住客或病人</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>visitors</source>
      <translation>访客</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>at an event</source>
      <translation>活动参加者</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>Who they are</source>
      <translation>人员类别</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>Number of people</source>
      <translation>人数</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>Such as 19:00-22:00, or Su 10:00-12:00 for Sundays only.</source>
      <translation>如 19:00-22:00；仅限周日可写 Su 10:00-12:00。</translation>
    </message>
    <message>
      <location filename="../ui/panel/correction.py" />
      <source>Correct and update the day</source>
      <translation>修正并更新全天</translation>
    </message>
    <message>
      <location filename="../ui/panel/day_chart.py" />
      <source>Peak {hour:02d}:00</source>
      <translation>高峰 {hour:02d}:00</translation>
    </message>
    <message>
      <location filename="../ui/panel/dock.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>Opens the tool with this project's last settings, or with layers guessed from their names.</source>
      <translation>打开工具，并填入本工程上次的设置，或按名称推测的图层。</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>Open the sample town</source>
      <translation>打开示例城镇</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>A synthetic town to try.</source>
      <translation>供试用的合成城镇。</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>Residents per building…</source>
      <translation>建筑常住人口…</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>People for every hour…</source>
      <translation>逐时人口…</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>Check set-up…</source>
      <translation>检查运行环境…</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>Checks or installs the engine.</source>
      <translation>检查或安装计算引擎。</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>The settings of this estimate are not known. Give its jobs or its grid again, and run.</source>
      <translation>此估算结果的设置未知。请重新提供其就业岗位或网格，然后运行。</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>Inputs were guessed. Please check them, also under Advanced.</source>
      <translation>输入为自动推测，请核对，包括“高级参数”中的各项。</translation>
    </message>
    <message>
      <location filename="../ui/panel/launcher.py" />
      <source>This town is synthetic. Next, press 'Estimate'.</source>
      <translation>这是合成城镇。下一步请点击“估算”。</translation>
    </message>
    <message>
      <location filename="../ui/panel/player.py" />
      <source>Hour of the day</source>
      <translation>时刻</translation>
    </message>
    <message>
      <location filename="../ui/panel/player.py" />
      <source>Play the day</source>
      <translation>播放全天</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Get an estimate</source>
      <translation>获取估算结果</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Residents, and every hour of the week.</source>
      <translation>常住人口及一周中每小时的人数。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Add a map</source>
      <translation>添加底图</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>OpenStreetMap, to find your area.</source>
      <translation>添加 OpenStreetMap，便于找到您的区域。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Use this view</source>
      <translation>使用当前视图</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Imports keep what lies in the map's view.</source>
      <translation>导入时只保留地图视图内的数据。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>OSM…</source>
      <translation>OSM…</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Files…</source>
      <translation>文件…</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Import footprints from Google, Microsoft, Overture or a register</source>
      <translation>从 Google、Microsoft、Overture 或登记数据导入建筑基底</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Settings…</source>
      <translation>设置…</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>No data yet? Open the sample town</source>
      <translation>还没有数据？打开示例城镇</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Optional. It limits what is imported.</source>
      <translation>可选，用于限定导入范围。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>First add a map or a layer, and zoom to your area.</source>
      <translation>请先添加底图或图层，并缩放到您的区域。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>{width:,.1f} by {height:,.1f} km.</source>
      <translation>{width:,.1f} × {height:,.1f} km。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Import footprints, or add a layer of your own.</source>
      <translation>导入建筑基底，或添加您自己的图层。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>{n:,} buildings.</source>
      <translation>{n:,} 栋建筑。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Also used: {layers}.</source>
      <translation>同时使用：{layers}。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>Import a census table or raster, or choose zones and their population field.</source>
      <translation>导入普查表格或栅格，或选择普查区及其人口字段。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>{n:,} zones.</source>
      <translation>{n:,} 个普查区。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>{n:,} zones with {people:,.0f} people.</source>
      <translation>{n:,} 个普查区，共 {people:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>It takes a few seconds for a town.</source>
      <translation>一个城镇只需几秒钟。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>All {placed:,.0f} residents are placed.</source>
      <translation>{placed:,.0f} 名常住人口已全部分配。</translation>
    </message>
    <message>
      <location filename="../ui/panel/steps.py" />
      <source>{unplaced:,.0f} people of the census ({share:.0%}) are in no building, and are not counted.</source>
      <translation>普查人口中有 {unplaced:,.0f} 人（{share:.0%}）未分配到建筑，未计入。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{low:,} to {high:,}</source>
      <translation>{low:,} 至 {high:,}</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{low:g} to {high:g}</source>
      <translation>{low:g} 至 {high:g}</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Below {value:g}</source>
      <translation>低于 {value:g}</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{value:g} or less</source>
      <translation>{value:g} 及以下</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{value:g} or more</source>
      <translation>{value:g} 及以上</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Above {value:g}</source>
      <translation>高于 {value:g}</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>No data</source>
      <translation>无数据</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>The data covers only {value:.0%} of the area; people in the rest are not counted.</source>
      <translation>数据只覆盖该区域的 {value:.0%}；其余部分的人口未计入。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Only {value:.0%} of the area lies among the estimated buildings. Give the zones to tell empty land from missing data.</source>
      <translation>该区域只有 {value:.0%} 位于已估算建筑的范围内。请提供普查区，以区分空地和数据缺失。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Buildings without an estimate are not counted: {value:,.0f}.</source>
      <translation>{value:,.0f} 栋建筑没有估算值，未计入。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{value:,.0f} people of its zones are in none of the buildings, and some may live here.</source>
      <translation>所涉普查区有 {value:,.0f} 人不在任何建筑中，其中部分可能住在此处。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>The edge rule matters: the buildings on the edge hold up to {value:,.0f} people.</source>
      <translation>边界规则影响较大：边界上的建筑最多有 {value:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>'{label}' is not known for buildings with {value:,.0f} residents.</source>
      <translation>部分建筑的“{label}”未知，涉及 {value:,.0f} 名居民。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>The raster has no data for buildings with {n:,.0f} people. They count neither as exposed nor as safe.</source>
      <translation>栅格在部分建筑处没有数据，涉及 {n:,.0f} 人。他们既不计为受影响，也不计为安全。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Raster '{layer}' has several bands, and the first was read.</source>
      <translation>栅格“{layer}”有多个波段，已读取第一波段。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>The raster leaves buildings out as NoData. They take the highest class along their walls (holes: {n:,}).</source>
      <translation>栅格将建筑所在处设为无数据。这些建筑取其外墙沿线的最高等级（空洞数：{n:,}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Known only at night, by home: {groups}.</source>
      <translation>仅有按居住地统计的夜间人数：{groups}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Where a zone's total does not hold, the interval adds up its buildings' errors in full.</source>
      <translation>在不受普查区总数约束之处，区间按各建筑的误差全额累加。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>A building on the edge counts by the share of its footprint that is inside.</source>
      <translation>边界上的建筑按其基底位于区域内的比例计入。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>The buildings are points, so the edge rules agree and their range says nothing.</source>
      <translation>建筑为点要素，各边界规则结果相同，其范围没有参考意义。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>No zones were given, so people whom the estimate could not place are not reported.</source>
      <translation>未提供普查区，因此不报告估算中未分配的人口。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Area {name}: {warning}</source>
      <translation>区域 {name}：{warning}</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Other areas like it: {n:,}; see the field 'warning'.</source>
      <translation>另有 {n:,} 个区域情况类似，见字段“warning”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{figure}: {value} (90% interval {interval}).</source>
      <translation>{figure}：{value}（90% 区间 {interval}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{figure}: {value}.</source>
      <translation>{figure}：{value}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>The raster has {columns:,} by {rows:,} cells, and holds {total:,.0f} people in '{field}'.</source>
      <translation>栅格有 {columns:,} × {rows:,} 个像元，“{field}”共 {total:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>{n:,.0f} people are in buildings without a shape, and are not in the raster.</source>
      <translation>{n:,.0f} 人位于没有几何图形的建筑中，未计入栅格。</translation>
    </message>
    <message>
      <location filename="../ui/reports/areas.py" />
      <source>Buildings without an estimate: {n:,}. A cell with only such buildings is nodata.</source>
      <translation>{n:,} 栋建筑没有估算值。只含此类建筑的像元为无数据。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}' gives no building types, because no category field was chosen ({name}).</source>
      <translation>未选择类别字段（{name}），因此图层“{layer}”不提供建筑类型。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>No category field was chosen for '{layer}', so these were read: {fields}.</source>
      <translation>未给“{layer}”选择类别字段，因此读取了：{fields}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>'{layer}' looks like an Amap or Baidu export, and was taken to line up with the buildings.</source>
      <translation>“{layer}”像是高德或百度导出的数据，已视为与建筑对齐。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Only {share:.0%} of the places in '{poi}' lie in a building of '{buildings}'.</source>
      <translation>“{poi}”中只有 {share:.0%} 的地点位于“{buildings}”的建筑内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>'{file}': {n:,} building parts.</source>
      <translation>“{file}”：{n:,} 个建筑部件。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>'{file}': {n:,} buildings.</source>
      <translation>“{file}”：{n:,} 栋建筑。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>floors</source>
      <translation>层数</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>height</source>
      <translation>高度</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>dwellings</source>
      <translation>住宅套数</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>use</source>
      <translation>用途</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>state, such as a ruin</source>
      <translation>状态（如废墟）</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>floors left open below</source>
      <translation>底部架空层数</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>height left open below</source>
      <translation>底部架空高度</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>gross floor area</source>
      <translation>总建筑面积</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>gross floor area in square feet</source>
      <translation>总建筑面积（平方英尺）</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Some fields of '{layer}' were not chosen, so these were read: {fields}.</source>
      <translation>“{layer}”的部分字段未指定，因此读取了以下字段：{fields}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}' has fields that were not read: {fields}. If one holds what it seems to, choose it.</source>
      <translation>图层“{layer}”有未读取的字段：{fields}。若某个字段的内容确如其名，请选择它。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}', field '{field}': the heights were read as feet.</source>
      <translation>图层“{layer}”，字段“{field}”：高度已按英尺读取。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Ruined, unbuilt and underground buildings and outbuildings hold no residents: {n:,}, by {fields}.</source>
      <translation>废墟、未建成建筑、地下建筑和附属建筑不分配常住人口：{n:,} 栋，依据 {fields}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}', field '{field}': buildings without an area get the median, {area:,.0f} m². There are {n:,}.</source>
      <translation>图层“{layer}”，字段“{field}”：缺少面积的建筑取中位数 {area:,.0f} m²，共 {n:,} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}': buildings without an area hold nobody: {n:,} (features {ids}).</source>
      <translation>图层“{layer}”：{n:,} 栋建筑没有面积，不分配人口（要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}' has duplicate footprints, or parts drawn over their outline: {n:,} (features {ids}). The ground counts once, for the taller; {area:,.0f} m² were left out.</source>
      <translation>图层“{layer}”有 {n:,} 个重复的基底或叠在轮廓上的建筑部件（要素 {ids}）。重叠部分只计一次，归较高者；已扣除 {area:,.0f} m²。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Floors or heights that cannot be true were replaced (buildings: {n:,}).</source>
      <translation>已替换不合理的层数或高度（{n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Missing floors come from the height, at {metres:g} m per floor (buildings: {n:,}).</source>
      <translation>缺失的层数按层高 {metres:g} m 由高度推算（{n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Missing floors are imputed from similar buildings nearby (buildings: {n:,}).</source>
      <translation>缺失的层数根据附近的相似建筑插补（{n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>No building has floors or a height, so floors are guessed from type and footprint. A floors or height field would improve the estimate most.</source>
      <translation>所有建筑都没有层数或高度，层数根据类型和基底面积推测。提供层数或高度字段最能改善估算。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Use values that were not recognised: {n:,}. By floor area: {values}. To say what they mean, save the table of unrecognised values, fill in or correct its types and give it back as the use mapping table.</source>
      <translation>未能识别的用途值：{n:,} 个。按建筑面积排序：{values}。要指定其含义，请保存未识别值的表格，填写或修正其中的类型，再将其用作用途映射表。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Use values that were not recognised</source>
      <translation>未能识别的用途值</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>The {n} with most floor area.</source>
      <translation>建筑面积最大的 {n} 个。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Types and floors come from the fields of an earlier run. Buildings edited since then: {n}.</source>
      <translation>类型和层数取自先前运行生成的字段。此后编辑过的建筑：{n} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Layer '{layer}': '{field}' differs from floors_est, which is the one used (buildings: {n:,}; features {ids}). To change the floors, edit floors_est, or run 'Infer building types and floor area' again.</source>
      <translation>图层“{layer}”：“{field}”与实际采用的 floors_est 不一致（{n:,} 栋；要素 {ids}）。要更改层数，请编辑 floors_est，或重新运行“推断建筑类型和建筑面积”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Types of the {n:,} buildings: {own:,} from their own use, {aoi:,} from land use, {poi:,} from points of interest.</source>
      <translation>{n:,} 栋建筑的类型来源：自身用途 {own:,} 栋，土地利用 {aoi:,} 栋，兴趣点 {poi:,} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/buildings.py" />
      <source>Buildings with no evidence of their use: {n:,}. Whether they are homes was guessed from size, shape and neighbours. They hold {share:.0%} of the residential floor area.</source>
      <translation>{n:,} 栋建筑没有用途依据，已根据大小、形状和邻近建筑推测其是否为住宅。它们占居住建筑面积的 {share:.0%}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/demography.py" />
      <source>Ages are counted in layer '{layer}', in {n} fields: {fields}.</source>
      <translation>年龄统计来自图层“{layer}”的 {n} 个字段：{fields}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/demography.py" />
      <source>The ages of {n:,.0f} residents are not local counts. They come from {source}: {minors:.0%} under 18 and {older:.0%} aged 60 and over.</source>
      <translation>{n:,.0f} 名居民的年龄不是本地统计数，而是来自{source}：18 岁以下占 {minors:.0%}，60 岁及以上占 {older:.0%}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/demography.py" />
      <source>Group '{group}' is read as people aged {ages}.</source>
      <translation>人群“{group}”被视为年龄为 {ages} 的人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/demography.py" />
      <source>Group '{group}' is counted at home only, with no hourly fields. If it is an age group, give its ages under 'Groups: their ages' (GROUP_AGES).</source>
      <translation>人群“{group}”只按居住地统计，没有逐时字段。若它是年龄组，请在“人群：年龄”（GROUP_AGES）中填写其年龄。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>People on a {day}</source>
      <translation>{day}人数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>with corrections</source>
      <translation>含修正</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>with planned buildings</source>
      <translation>含规划建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>with corrections and planned buildings</source>
      <translation>含修正和规划建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>Buildings whose residents are unknown, but which are not homes, have their staff and visitors and no residents (buildings: {n:,}).</source>
      <translation>常住人口未知的非住宅建筑只计员工和访客，不计常住人口（{n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>When each age group works, studies and goes out comes from time-use surveys in the USA and Europe.</source>
      <translation>各年龄组工作、上学和外出的时间来自美国和欧洲的时间利用调查。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>Children under 3 and people aged 60 and over stay at home all day.</source>
      <translation>3 岁以下儿童和 60 岁及以上人口全天在家。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>The hours include {n:,.0f} hotel guests and patients, beside the residents.</source>
      <translation>除常住人口外，逐时人数还包含 {n:,.0f} 名酒店住客和病人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>The hours leave out {n:,.0f} hotel guests and patients, who are in the field 'present' only.</source>
      <translation>逐时人口不含 {n:,.0f} 名酒店住客和住院病人，他们只计入字段“present”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>The area has too few people for the known counts at {hour:02d}:00 on a {day}, so {n:,.0f} of them come from outside. Set the field 'outside' to the share who do.</source>
      <translation>在{day} {hour:02d}:00，区域内的人数不足以满足已知人数，因此其中 {n:,.0f} 人来自区域外。请在字段“outside”中填写来自区域外的比例。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>On a {day} the area holds {night:,.0f} people at 03:00, {noon:,.0f} at noon and {evening:,.0f} at 20:00.</source>
      <translation>{day}区域内 03:00 有 {night:,.0f} 人，中午有 {noon:,.0f} 人，20:00 有 {evening:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>People by hour and activity on a {day}</source>
      <translation>{day}各小时、各活动的人数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>Shares of the activities by hour on a {day}</source>
      <translation>{day}各小时的活动构成</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>Pupils count as at work, students as social and guests as at home.</source>
      <translation>中小学生计入“工作”，大学生计入“社交”，住客计入“居家”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>{within:.1%} of the person-hours had no open building with room for their activity, and went to other buildings of their cell. {away:.1%} went to the nearest cells with open buildings.</source>
      <translation>{within:.1%} 的人时没有可容纳其活动的开放建筑，已分配到本单元的其他建筑；{away:.1%} 分配到最近的有开放建筑的单元。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>The activity grid is for a {measured}. The {day} follows the time-use surveys, with the densities that the grid shows.</source>
      <translation>活动网格对应{measured}。{day}按时间利用调查推算，并采用网格所反映的密度。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>There is no activity grid, so the hours rest on assumptions and were not measured.</source>
      <translation>没有活动网格，因此逐时人口基于假设，并非实测。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>In the busiest hour of a workday, {attendance:.0%} of workers are at work. People in transit count as in a building.</source>
      <translation>在工作日的高峰小时，{attendance:.0%} 的就业者在岗。出行途中的人计入建筑内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>As many workers come into the area as leave it.</source>
      <translation>进入和离开本区域的就业者人数相等。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/hours.py" />
      <source>The area has {jobs:,.0f} jobs and {employed:,.0f} employed residents. Their balance sets how many people come and go, also in the evening and at weekends.</source>
      <translation>区域内有 {jobs:,.0f} 个就业岗位和 {employed:,.0f} 名就业居民。两者之差决定进出的人数，晚间和周末也是如此。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Home</source>
      <translation>居家</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Work</source>
      <translation>工作</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Social</source>
      <translation>社交</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The three daily patterns</source>
      <translation>三种日变化模式</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Share of the peak</source>
      <translation>占峰值的比例</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Mean quantisation error of the SOM: {errors}.</source>
      <translation>SOM 的平均量化误差：{errors}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Mean quantisation error</source>
      <translation>平均量化误差</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Quantisation error by map size</source>
      <translation>不同 SOM 尺寸的量化误差</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Neurons a side</source>
      <translation>每边神经元数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The SOM's curves</source>
      <translation>SOM 曲线</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Functional purity (SEFP)</source>
      <translation>功能纯度（SEFP）</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Cluster</source>
      <translation>聚类</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>% of usable area</source>
      <translation>占可用面积的百分比</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The three patterns</source>
      <translation>三种模式</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>All the SOM's curves</source>
      <translation>全部 SOM 曲线</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Unmixing on all the SOM's curves: median R² {r2:.3f}, median RMSE {rmse:.3f}.</source>
      <translation>按全部 SOM 曲线分解：R² 中位数 {r2:.3f}，RMSE 中位数 {rmse:.3f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>How well the curves explain the cells</source>
      <translation>曲线对各单元的解释程度</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Curves</source>
      <translation>曲线</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Median R²</source>
      <translation>R² 中位数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Median RMSE</source>
      <translation>RMSE 中位数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>{used} of the {cells} cells of '{layer}' lie in the study area. {cut} reach beyond it and bring only their share. {share:.0%} of the activity is used.</source>
      <translation>“{layer}”的 {cells} 个单元中有 {used} 个位于研究区内，{cut} 个超出研究区，只按比例计入。共使用了 {share:.0%} 的活动量。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The comparison with the SOM's clusters is left out. {reason}</source>
      <translation>已略去与 SOM 聚类的比较。{reason}</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Home activity peaks at {home:02d}:00, work at {work:02d}:00 and social activity at {social:02d}:00.</source>
      <translation>居家活动在 {home:02d}:00 达到峰值，工作在 {work:02d}:00，社交活动在 {social:02d}:00。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Unmixing on the three curves: median R² {r2:.3f}, median RMSE {rmse:.3f}.</source>
      <translation>按三条曲线分解：R² 中位数 {r2:.3f}，RMSE 中位数 {rmse:.3f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>These peaks are unusual for a workday. Check the day type, that the grid's hours are local time, and the building types.</source>
      <translation>这些峰值时间在工作日并不常见。请检查日类型、网格时间是否为当地时间，以及建筑类型。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>people present</source>
      <translation>在场人数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>usage index</source>
      <translation>使用强度指数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>As published, the area holds the same number of people at every hour (Eq. 7).</source>
      <translation>按原论文，区域总人数在各小时保持不变（式 7）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The activity grid has no measured night, so it is read as a usage index.</source>
      <translation>活动网格没有夜间实测值，因此按使用强度指数读取。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The activity grid is read as people present: where people live, it is {rise:.1f} times as high in the late evening as at night. The area's total follows it, starting from the residents at night.</source>
      <translation>活动网格按在场人数读取：居住地晚间的值是深夜的 {rise:.1f} 倍。区域总人数以夜间常住人口为起点，随网格变化。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The activity grid is read as a usage index: where people live, it is {rise:.1f} times as high in the late evening as at night. The area holds the same number of people at every hour.</source>
      <translation>活动网格按使用强度指数读取：居住地晚间的值是深夜的 {rise:.1f} 倍。区域总人数在各小时保持不变。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The activity grid is read as people present, but where people live it is {rise:.1f} times as high in the late evening as at night. If it measures phone use, the daytime totals are far too high.</source>
      <translation>活动网格按在场人数读取，但居住地晚间的值是深夜的 {rise:.1f} 倍。若它反映的是手机使用量，日间总人数会严重偏高。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The grid's total at {hours} is out of line with the hours around it, and was taken from them.</source>
      <translation>网格在 {hours} 的总数与前后小时明显不符，已改由前后小时推算。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>{n:,} buildings with {people:,.0f} residents lie outside the activity grid. They follow the average day of the buildings inside it.</source>
      <translation>{n:,} 栋建筑（{people:,.0f} 名居民）位于活动网格之外，采用网格内建筑的平均日变化。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Cells where the grid and the night estimate disagree widely: {n:,}. In feature {id} of '{layer}', the grid suggests {signal:,.0f} people at night and the estimate has {residents:,.0f} residents. The night follows the estimate; the report lists the cells.</source>
      <translation>{n:,} 个单元的网格值与夜间估算相差很大。在“{layer}”的要素 {id} 中，网格显示夜间有 {signal:,.0f} 人，而估算为 {residents:,.0f} 名居民。夜间以估算为准；报告列出了这些单元。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Cell (feature)</source>
      <translation>单元（要素）</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Its largest building (feature)</source>
      <translation>其中最大的建筑（要素）</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Grid at night</source>
      <translation>夜间网格值</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>The grid is scaled to the residents' total. Stations, night work and hotels raise it, and so do masts that serve a wider area than their cell.</source>
      <translation>网格已缩放至常住人口总数。车站、夜班和酒店会使其偏高，服务范围大于所在单元的基站也是如此。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/patterns.py" />
      <source>Where the grid and the night estimate disagree</source>
      <translation>网格与夜间估算不一致之处</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{n:,} hotels, hospitals and care homes have no count of beds. They hold one person at night for each {hotel}, {hospital} and {care_home} m² of floor.</source>
      <translation>{n:,} 栋酒店、医院和养老院没有床位数，夜间分别按每 {hotel}、{hospital} 和 {care_home} m² 建筑面积一人计。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Hotels and hospitals that are a point with no building near it, which get no guests: {n:,}.</source>
      <translation>以点表示且附近没有建筑、因而不分配住客的酒店和医院：{n:,} 处。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{n:,.0f} people are present at night besides the residents.</source>
      <translation>除常住人口外，夜间另有 {n:,.0f} 人在场。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Most of the floor area has no known type, so workplaces and shops were guessed from size and shape. Give a use field, land use or points of interest.</source>
      <translation>大部分建筑面积类型未知，工作场所和商店根据大小和形状推测。请提供用途字段、土地利用或兴趣点。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>No building is an office, school or factory, so people work in others or outside the area.</source>
      <translation>没有办公楼、学校或工厂，因此人们在其他建筑或区域外工作。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>No building is a shop or other place to visit, so people go to others or leave the area.</source>
      <translation>没有商店或其他可到访的场所，因此人们前往其他建筑或离开该区域。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>In the centre, {area:,.0f} m² of homes and untyped buildings are more than their residents need, and count as workspace.</source>
      <translation>在中心区，有 {area:,.0f} m² 的住宅和无类型建筑超出其居民所需，计为工作空间。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{n:,} buildings have their own opening hours.</source>
      <translation>{n:,} 栋建筑有各自的开放时间。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Opening hours are the paper's Table 4, except where you gave others.</source>
      <translation>除另行指定的以外，开放时间采用论文表 4。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Each kind of place has a typical day of its own, within any opening hours that you gave.</source>
      <translation>每类场所都有各自典型的日变化，并受您给定的开放时间限制。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>No jobs were given, so they come from floor area: {area:g} m² per office worker.</source>
      <translation>未提供就业岗位，因此按建筑面积推算：办公人员人均 {area:g} m²。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>No jobs were given, so they come from floor area, at densities measured in Melbourne: {centre:.0f} m² per office worker in a centre, and {elsewhere:.0f} m² elsewhere.</source>
      <translation>未提供就业岗位，因此按建筑面积和墨尔本的实测密度推算：办公人员人均面积在中心区为 {centre:.0f} m²，其他地区为 {elsewhere:.0f} m²。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{placed:,.0f} of the {total:,.0f} jobs in '{layer}' lie in the study area.</source>
      <translation>“{layer}”的 {total:,.0f} 个就业岗位中有 {placed:,.0f} 个位于研究区内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{n:,.0f} jobs come from areas of '{layer}' that lie mostly outside the study area, and were shared by ground area. The daytime total may be far off: use smaller areas if you can.</source>
      <translation>{n:,.0f} 个就业岗位来自“{layer}”中大部分位于研究区外的区域，已按占地面积分摊。日间总人数可能偏差很大：请尽量使用更小的区域。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>The points of '{layer}' are taken to be only some of the employers. The other workplaces keep the {jobs:,.0f} jobs that their floor area suggests. If the layer lists all jobs, sum it by area first.</source>
      <translation>“{layer}”的点被视为只是部分用人单位。其他工作场所保留按建筑面积推算的 {jobs:,.0f} 个岗位。若该图层已列出全部岗位，请先按区域汇总。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{n:,} buildings lie in no area with a job count. Their floor area suggests {jobs:,.0f} jobs.</source>
      <translation>{n:,} 栋建筑不在任何有岗位数的区域内。按建筑面积推算约有 {jobs:,.0f} 个就业岗位。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>'{layer}' has {placed:,.0f} jobs where floor area suggests {usual:,.0f}. Check that its field counts the jobs of all trades, and not firms or thousands.</source>
      <translation>“{layer}”有 {placed:,.0f} 个岗位，而按建筑面积推算为 {usual:,.0f} 个。请确认其字段统计的是所有行业的岗位数，而不是企业数，也不是以千为单位。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Schools in '{layer}' with no building in the study area, which take no pupils: {n:,}.</source>
      <translation>“{layer}”中有 {n:,} 所学校在研究区内没有建筑，不分配学生。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Minors choose among the schools of their level by size and distance. A school is full at {area:g} m² for each pupil, and one without a level takes ages 6 to 17.</source>
      <translation>未成年人按规模和距离在相应学段的学校中择校。生均面积降至 {area:g} m² 时学校即满员；没有学段的学校接收 6 至 17 岁的学生。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>{n:,.0f} pupils aged {ages} have no school with room in reach, so they leave the area in school hours. If it has more schools, give them as a layer (SCHOOLS).</source>
      <translation>{n:,.0f} 名年龄为 {ages} 的学生在可达范围内没有尚有学位的学校，因此在上学时间离开本区域。若区域内还有其他学校，请以图层形式提供（SCHOOLS）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>By the school hours, the last pupils leave by {hour}:00.</source>
      <translation>按在校时间，最后一批学生在 {hour}:00 前离校。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>No school was found for ages {ages}, so these {n:,.0f} children stay at home all day. Give a layer of schools with their levels.</source>
      <translation>未找到适合 {ages} 岁的学校，因此这 {n:,.0f} 名儿童全天在家。请提供带学段的学校图层。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Minors attend the nearest school of their level. A school without a level takes ages 6 to 17.</source>
      <translation>未成年人就读于相应学段的最近学校。未注明学段的学校接收 6 至 17 岁学生。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>School buildings with under 1 m² for each pupil: {n:,}, with up to {most:,.0f} pupils. Schools are probably missing from the data.</source>
      <translation>生均面积不足 1 m² 的学校建筑：{n:,} 栋，学生最多达 {most:,.0f} 人。数据中很可能缺少学校。</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Places by kind</source>
      <translation>各类场所</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Kind</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>m² per job</source>
      <translation>每岗位面积（m²）</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Usual visitors and students</source>
      <translation>通常的访客和大学生人数</translation>
    </message>
    <message>
      <location filename="../ui/reports/day/places.py" />
      <source>Floor area that is not lived in, with the densities used in this run.</source>
      <translation>非居住建筑面积，以及本次运行所用的密度。</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>Buildings added: {added:,}; removed: {removed:,}. Residents change by {change:+,.0f}, to {total:,.0f}.</source>
      <translation>新增建筑 {added:,} 栋，移除 {removed:,} 栋。常住人口变化 {change:+,.0f}，变为 {total:,.0f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>Buildings that only one of the two estimates has a figure for get NULL: {n:,}.</source>
      <translation>只在一份估算结果中有数值的建筑记为 NULL：{n:,} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>The total differs most at {hour}, by {change:+,.0f} people.</source>
      <translation>总人数在 {hour} 相差最大，为 {change:+,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>Before: {name}</source>
      <translation>变化前：{name}</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>After: {name}</source>
      <translation>变化后：{name}</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>People through the day</source>
      <translation>全天人数变化</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>After minus before</source>
      <translation>变化后减变化前</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>Only one of the two layers has all the hours, so only the residents are compared.</source>
      <translation>两个图层中只有一个包含全部小时，因此只比较常住人口。</translation>
    </message>
    <message>
      <location filename="../ui/reports/difference.py" />
      <source>The largest changes</source>
      <translation>最大的变化</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Homes</source>
      <translation>住宅</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Flats</source>
      <translation>公寓楼</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>House</source>
      <translation>独户住宅</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Dormitory</source>
      <translation>宿舍</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Mixed use</source>
      <translation>混合用途</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Office</source>
      <translation>办公</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Education</source>
      <translation>教育</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Industry</source>
      <translation>工业</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Commercial</source>
      <translation>商业</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Transport</source>
      <translation>交通</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Outbuilding</source>
      <translation>附属建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Care home</source>
      <translation>养老院</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Hotel</source>
      <translation>酒店</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Hospital</source>
      <translation>医院</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Clinic</source>
      <translation>诊所</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Government</source>
      <translation>政府机关</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Shops</source>
      <translation>商店</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Restaurant</source>
      <translation>餐馆</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Bar</source>
      <translation>酒吧</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Leisure</source>
      <translation>休闲设施</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Culture</source>
      <translation>文化设施</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Place of worship</source>
      <translation>宗教场所</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Kindergarten</source>
      <translation>幼儿园</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Primary school</source>
      <translation>小学</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Junior high school</source>
      <translation>初中</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Senior high school</source>
      <translation>高中</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>School</source>
      <translation>学校</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>University</source>
      <translation>高校</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Warehouse</source>
      <translation>仓库</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Farm building</source>
      <translation>农用建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Utility</source>
      <translation>公用设施</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Station</source>
      <translation>车站</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Terminal</source>
      <translation>客运枢纽</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Venue</source>
      <translation>活动场馆</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Stadium</source>
      <translation>体育场</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Library</source>
      <translation>图书馆</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Disused</source>
      <translation>废弃建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>No name</source>
      <translation>无名称</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its use is '{kind}', as its own data says.</source>
      <translation>据其自身数据，用途为“{kind}”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its use is taken to be '{kind}', from the land that it stands on.</source>
      <translation>据其所在地块，用途推定为“{kind}”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its use is taken to be '{kind}', from the places in it.</source>
      <translation>据其内部的场所，用途推定为“{kind}”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its use is taken to be '{kind}', from what the census shows of buildings with its code.</source>
      <translation>据普查所反映的同代码建筑的情况，用途推定为“{kind}”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its use is not known. Size, shape and neighbours make it {home:.0%} likely to be a home.</source>
      <translation>用途未知。据其大小、形状和邻近建筑，为住宅的可能性是 {home:.0%}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>It has {floors:.3g} floors and {area:,.0f} m² of floor area.</source>
      <translation>共 {floors:.3g} 层，建筑面积 {area:,.0f} m²。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its height gives it {floors:.3g} floors and {area:,.0f} m² of floor area.</source>
      <translation>按高度推算为 {floors:.3g} 层，建筑面积 {area:,.0f} m²。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its floors are not known. Similar buildings give it {floors:.2g}, and {area:,.0f} m² of floor area.</source>
      <translation>层数未知。按类似建筑推算为 {floors:.2g} 层，建筑面积 {area:,.0f} m²。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>It is planned, and its people come on top of the census.</source>
      <translation>这是规划建筑，其人口在普查人口之外另计。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>A planned building replaces it.</source>
      <translation>它被一栋规划建筑取代。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>It is open ground, and holds only the people whom you gave.</source>
      <translation>这是露天场地，只包含您给定的人数。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>No census zone with a count holds it, so its residents are not known.</source>
      <translation>它不在任何有计数的普查区内，因此常住人口未知。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>Its {area:,.0f} m² of homes get this share of the people of zone {zone}.</source>
      <translation>其 {area:,.0f} m² 的住宅从普查区 {zone} 的人口中分得这一份额。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>About {n} guests or patients sleep here.</source>
      <translation>约有 {n} 名住客或病人在此过夜。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>The area's pupils are shared among its schools by their size and distance.</source>
      <translation>区域内的学生按学校的规模和距离分配到各校。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>At {hour:02d}:00 at least {n} more work or visit here, by its floor area, its use and its hours.</source>
      <translation>据其建筑面积、用途和开放时间，{hour:02d}:00 至少另有 {n} 人在此工作或到访。</translation>
    </message>
    <message>
      <location filename="../ui/reports/explanation.py" />
      <source>You gave its figure for: {roles}.</source>
      <translation>您给定了以下人员的人数：{roles}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>People within {name}</source>
      <translation>{name} 范围内的人口</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>{shown} of {n:,} areas. Each is counted on its own; the other figures count an overlap once.</source>
      <translation>显示 {n:,} 个区域中的 {shown} 个。各区域单独统计；其他数字中重叠部分只计一次。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>By area</source>
      <translation>按区域</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>People where {name} is {value:g} or more</source>
      <translation>{name} 达到 {value:g} 及以上区域的人口</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>People where {name} is above {value:g}</source>
      <translation>{name} 高于 {value:g} 区域的人口</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>By class</source>
      <translation>按等级</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>All figures</source>
      <translation>全部指标</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>Likely range</source>
      <translation>可能范围</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>Touched</source>
      <translation>相交即计</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>'Touched' counts all the people of every building that the area reaches.</source>
      <translation>“相交即计”统计与区域相交的每栋建筑的全部人数。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>At home, by the census</source>
      <translation>按普查的居住人口</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>On a typical {day} at {hour:02d}:00</source>
      <translation>典型{day}的 {hour:02d}:00</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>At {hour:02d}:00</source>
      <translation>{hour:02d}:00 时</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>{shown} of {n:,} sites.</source>
      <translation>共 {n:,} 处重点场所，列出 {shown} 处。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>One building's figure can be off by half or more.</source>
      <translation>单栋建筑的数值可能偏差一半甚至更多。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>There are none.</source>
      <translation>无。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>The hours follow measured activity, such as counts of phones.</source>
      <translation>逐时人数依据实测活动数据，如手机计数。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>The hours rest on counted jobs and on surveys of how people spend their day.</source>
      <translation>逐时人数依据就业岗位统计和居民时间利用调查。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>No jobs were counted here. The hours rest on floor area and on surveys of how people spend their day.</source>
      <translation>此处没有就业岗位统计。逐时人数依据建筑面积和居民时间利用调查。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>A building on the edge counts with all its people.</source>
      <translation>边界上的建筑按其全部人数计入。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>A building on the edge is not counted.</source>
      <translation>边界上的建筑不计入。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>The town is synthetic, and describes no real place.</source>
      <translation>该城镇为合成数据，不代表任何真实地点。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>These are estimates. Nine times in ten, the true number should lie in the likely range.</source>
      <translation>以上均为估算值。真实数值应有九成的概率落在可能范围内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>The day is an ordinary one, and people outdoors or travelling are counted in buildings.</source>
      <translation>估算针对普通的一天，户外或出行途中的人计入建筑内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>About {n} guests and patients sleep here besides the residents.</source>
      <translation>除常住人口外，约有 {n} 名住客和病人在此过夜。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>Buildings here whose figures you gave: {n:,.0f}.</source>
      <translation>此处由您给定人数的建筑：{n:,.0f} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>The use of {share:.0%} of the floor area here was guessed from size and shape.</source>
      <translation>此处 {share:.0%} 的建筑面积，其用途是按大小和形状推测的。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>The floors of {share:.0%} of the floor area here were taken from similar buildings.</source>
      <translation>此处 {share:.0%} 的建筑面积，其层数是按类似建筑推算的。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary.py" />
      <source>Buildings: {source}</source>
      <translation>建筑：{source}</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary_map.py" />
      <source>Map</source>
      <translation>地图</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary_page.py" />
      <source>What the figures rest on</source>
      <translation>数据依据</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary_page.py" />
      <source>Check before you use these numbers</source>
      <translation>使用这些数字前请核查</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary_page.py" />
      <source>Made with Inhabit on {date}. The numbers are estimates, not counts.</source>
      <translation>由 Inhabit 于 {date} 生成。数字为估算值，并非实际统计。</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary_page.py" />
      <source>the PDF could not be made</source>
      <translation>无法生成 PDF</translation>
    </message>
    <message>
      <location filename="../ui/reports/handout/summary_page.py" />
      <source>Through the day, with the likely range</source>
      <translation>全天变化及可能范围</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>The automatic distance band is {band:,.2f} m.</source>
      <translation>自动确定的距离阈值为 {band:,.2f} m。</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Buildings without a shape or a value in '{field}' are left out, not read as 0: {n:,}.</source>
      <translation>{n:,} 栋建筑没有几何图形或“{field}”没有值，已排除，不按 0 计。</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>With fewer than {n} buildings the test is not reliable.</source>
      <translation>建筑少于 {n} 栋时，检验不可靠。</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Buildings with no neighbour within {band:,.0f} m are judged on their own value: {n:,}.</source>
      <translation>{n:,} 栋建筑在 {band:,.0f} m 内没有邻居，仅按自身的值判断。</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>At 95% confidence, {hot:,} buildings lie in hot spots and {cold:,} in cold spots.</source>
      <translation>在 95% 置信度下，{hot:,} 栋建筑位于热点，{cold:,} 栋位于冷点。</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Buildings in hot and cold spots</source>
      <translation>热点和冷点中的建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Confidence of at least</source>
      <translation>置信度不低于</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Hot</source>
      <translation>热点</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Cold</source>
      <translation>冷点</translation>
    </message>
    <message>
      <location filename="../ui/reports/hotspots.py" />
      <source>Distance band {band:,.0f} m; a typical building has {n:,.0f} neighbours.</source>
      <translation>距离阈值 {band:,.0f} m；每栋建筑通常有 {n:,.0f} 个邻居。</translation>
    </message>
    <message>
      <location filename="../ui/reports/html/report.py" />
      <source>Overview</source>
      <translation>概览</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Log-normal</source>
      <translation>对数正态</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Log-skew-normal</source>
      <translation>对数偏正态</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Poisson (rounded)</source>
      <translation>泊松（取整）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Negative binomial (rounded)</source>
      <translation>负二项（取整）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Pseudo-population as {name}: AIC {aic:,.0f}, BIC {bic:,.0f}.</source>
      <translation>伪人口按{name}分布拟合：AIC {aic:,.0f}，BIC {bic:,.0f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Distribution of the pseudo-population</source>
      <translation>伪人口的分布</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>People per building</source>
      <translation>每栋建筑人数</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The first guess for each home, from which the model learns.</source>
      <translation>每栋住宅的初始估计，模型由此学习。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Which distribution fits</source>
      <translation>各分布的拟合优度</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Distribution</source>
      <translation>分布</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Lower is better. As in the paper, the prior uses the log-normal.</source>
      <translation>越低越好。与论文一致，先验采用对数正态分布。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The model was trained with inputs that this run lacks, and takes their average: {names}.</source>
      <translation>本次运行缺少模型训练时用到的部分输入，改用其平均值：{names}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Some buildings lie outside what the model learned ({feature}: {learned}), so their estimates are less sure ({n:,} in all; features {ids}).</source>
      <translation>部分建筑超出模型的学习范围（{feature}：{learned}），其估算较不可靠（共 {n:,} 栋；要素 {ids}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>{learner}: {share:.0%} of its correction is kept, as far as surveyed buildings bear it out.</source>
      <translation>{learner}：按已调查建筑所能印证的程度，保留其修正量的 {share:.0%}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The GPU ran out of memory, so the network was trained again on the CPU.</source>
      <translation>GPU 显存不足，已改在 CPU 上重新训练神经网络。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>No GPU was found, so the CPU is used. A GPU needs a CUDA or MPS build of PyTorch in the engine.</source>
      <translation>未找到 GPU，改用 CPU。使用 GPU 需要计算引擎装有 CUDA 或 MPS 版 PyTorch。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The job is too small to gain from the GPU.</source>
      <translation>任务太小，使用 GPU 不会更快。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Device: {device}.</source>
      <translation>设备：{device}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The network trained for {n} epochs, and epoch {best} is kept.</source>
      <translation>神经网络训练了 {n} 轮，保留第 {best} 轮的结果。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Loss curves</source>
      <translation>损失曲线</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Total loss</source>
      <translation>总损失</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Buildings (micro)</source>
      <translation>建筑（微观）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Zones (macro)</source>
      <translation>普查区（宏观）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Watched for early stopping</source>
      <translation>早停监控损失</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Epoch</source>
      <translation>训练轮次</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The network of the epoch with the lowest watched loss is kept.</source>
      <translation>保留监控损失最低的训练轮次的网络。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>Feature importance</source>
      <translation>特征重要性</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>People moved (%)</source>
      <translation>变动人口（%）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/bihl.py" />
      <source>The share of people that move to another building when a feature is shuffled among the homes.</source>
      <translation>在住宅之间随机打乱某一特征后，改分到其他建筑的人口比例。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}': rows that repeat another zone's shape and count, and so count once: {n:,} (features {names}).</source>
      <translation>图层“{layer}”：与另一普查区的几何图形和计数都相同、因而只计一次的行：{n:,} 行（要素 {names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}': rows that share a zone's name but not its count: {n:,} (features {names}). Each row's people are placed in its own shape.</source>
      <translation>图层“{layer}”：普查区名称相同但计数不同的行：{n:,} 行（要素 {names}）。每行的人口分配到各自的几何图形内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}': rows that are further parts of a zone: {n:,} (features {names}). The zone's count is used once. If they are separate zones, choose a name field that tells them apart.</source>
      <translation>图层“{layer}”：属于同一普查区其他部分的行：{n:,} 行（要素 {names}）。该普查区的计数只用一次。若它们是不同的普查区，请选择能区分它们的名称字段。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}': zones that are the total of those inside them were left out: {n:,} ({names}).</source>
      <translation>图层“{layer}”：已排除 {n:,} 个作为其内部各区合计的普查区（{names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}': zones overlap ({names}). Buildings in two zones went to the smaller: {buildings:,}. People whom both zones count are counted twice.</source>
      <translation>图层“{layer}”：普查区相互重叠（{names}）。同时位于两个普查区的建筑归入较小者：{buildings:,} 栋。两个普查区都统计到的人会被重复计算。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>The census counts {people:,.0f} people. Zones with a count: {n:,}.</source>
      <translation>普查人口共 {people:,.0f} 人。有人数的普查区：{n:,} 个。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}', field '{field}': zones with a missing or suppressed count: {n:,} ({names}). Their buildings get NULL.</source>
      <translation>图层“{layer}”，字段“{field}”：{n:,} 个普查区的人数缺失或未公开（{names}）。其建筑记为 NULL。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Layer '{layer}': zones with people but no buildings: {n:,} ({names}). Their {people:,.0f} people are unplaced.</source>
      <translation>图层“{layer}”：{n:,} 个普查区有人口但没有建筑（{names}）。其 {people:,.0f} 人未分配。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Small zones with no building of their own: {n:,}. Their {people:,.0f} people are taken to live in the homes that overlap or adjoin them.</source>
      <translation>自身没有建筑的小普查区：{n:,} 个。其 {people:,.0f} 人视为住在与之重叠或相邻的住宅中。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones that layer '{buildings}' covers only partly: {n:,} ({names}). Their buildings get a share of the count, and {people:,.0f} people stay unplaced. If no buildings are missing, choose to place everyone (PLACE_ALL).</source>
      <translation>图层“{buildings}”只覆盖了一部分的普查区：{n:,} 个（{names}）。其建筑分得部分人口，另有 {people:,.0f} 人未分配。若并未缺少建筑，请选择分配全部人口（PLACE_ALL）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>If they are an extract, giving its outline (STUDY_AREA) makes the shares more exact.</source>
      <translation>若建筑只是截取的一部分，提供其轮廓（STUDY_AREA）可使比例更准确。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>The buildings are taken to be complete within the study area that was saved with them.</source>
      <translation>在随建筑一同保存的研究区内，建筑数据视为完整。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones that layer '{buildings}' may cover only partly: {n:,} ({names}). All their people were placed. If the layer is an extract, give its outline (STUDY_AREA).</source>
      <translation>图层“{buildings}”可能只覆盖了一部分的普查区：{n:,} 个（{names}）。其人口已全部分配。若该图层只是截取的一部分，请提供其轮廓（STUDY_AREA）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones whose homes have under 2 m² of floor per person: {n:,} ({names}). Their {people:,.0f} people were placed, but buildings are missing from '{buildings}', or field '{field}' does not count people.</source>
      <translation>人均住宅建筑面积不足 2 m² 的普查区：{n:,} 个（{names}）。其 {people:,.0f} 人已分配，但“{buildings}”缺少建筑，或字段“{field}”统计的不是人数。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Buildings outside every zone get NULL: {n:,} (features {names}).</source>
      <translation>不在任何普查区内的建筑记为 NULL：{n:,} 栋（要素 {names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Of {total:,.0f} people, {placed:,.0f} were placed in buildings and {unplaced:,.0f} are unplaced.</source>
      <translation>共 {total:,.0f} 人，其中 {placed:,.0f} 人已分配到建筑，{unplaced:,.0f} 人未分配。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Placed in homes</source>
      <translation>已分配到住宅</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Placed in other buildings</source>
      <translation>已分配到其他建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Unplaced: the zone has no buildings</source>
      <translation>未分配：普查区内没有建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Unplaced: the buildings cover only part of the zone</source>
      <translation>未分配：建筑只覆盖普查区的一部分</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Where every person went</source>
      <translation>人口分配去向</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Outcome</source>
      <translation>去向</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Share</source>
      <translation>比例</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones without a count: {zones}. Buildings without an estimate: {buildings}.</source>
      <translation>没有人数的普查区：{zones} 个。没有估算值的建筑：{buildings} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Buildings with a known count but no shape get NULL: {n:,} (features {ids}). Their people are taken to be part of the census, which the other buildings share.</source>
      <translation>人数已知但没有几何图形的建筑记为 NULL：{n:,} 栋（要素 {ids}）。其人数视为普查人口的一部分，由其他建筑分摊。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones whose known counts cannot add up to the census, and were scaled to it: {n:,} ({names}).</source>
      <translation>{n:,} 个普查区的已知人数无法与普查总数相符，已缩放至普查总数（{names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones whose known counts take the whole census, so that their other homes get 0: {n:,} ({names}).</source>
      <translation>{n:,} 个普查区的已知人数已占满普查总数，其余住宅为 0（{names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/census.py" />
      <source>Zones with people but no homes: {n:,} ({names}). Their {people:,.0f} people fall back to the other buildings, by floor area.</source>
      <translation>{n:,} 个普查区有人口但没有住宅（{names}）。其 {people:,.0f} 人改按建筑面积分配到其他建筑。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>{n:,} zones with people and homes are held out in {folds} rounds.</source>
      <translation>{n:,} 个有人口和住宅的普查区分 {folds} 轮留出。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>{where}, MAE from best to worst: {errors}.</source>
      <translation>{where}，MAE 从优到劣：{errors}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Clearly better than BIHL there: {better}. Clearly worse: {worse}. The other gaps may be chance.</source>
      <translation>其中明显优于 BIHL 的：{better}。明显较差的：{worse}。其余差距可能出于偶然。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Held-out zones</source>
      <translation>留出的普查区</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>With only {n:.0f} zones, the order of the methods is largely chance.</source>
      <translation>只有 {n:.0f} 个普查区，各方法的排序很大程度上出于偶然。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Totals before rescaling, for zones whose counts the method had not seen. They test the level between zones, not the share of each building within one.</source>
      <translation>方法未见过其人数的普查区在缩放前的总数。它检验的是各普查区之间的总量水平，而非区内各建筑的份额。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Methods on held-out zones (Table 7)</source>
      <translation>各方法在留出普查区上的表现（表 7）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>BIHL with one part taken away. A part helps if the MAE rises by more than the margin without it.</source>
      <translation>去掉某一部分的 BIHL。若去掉后 MAE 的增幅超过误差范围，说明该部分有效。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Ablations (Table 6)</source>
      <translation>消融实验（表 6）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Training with a rising and a constant λ (Figure 6)</source>
      <translation>λ 递增与恒定时的训练过程（图 6）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>The last round.</source>
      <translation>最后一轮。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Surveyed buildings</source>
      <translation>已调查建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Final estimates for {n:,.0f} surveyed buildings, whose counts no method saw.</source>
      <translation>{n:,.0f} 栋已调查建筑的最终估算值，各方法均未见过其人数。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Methods on the survey (Table 8)</source>
      <translation>各方法在调查数据上的表现（表 8）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/comparison.py" />
      <source>Survey</source>
      <translation>调查</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>This is BIHL's household stage, which is about as accurate without the two learners. {reason}</source>
      <translation>这是 BIHL 的住户阶段，不用两个学习器，精度也大致相当。{reason}</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>BIHL, as published</source>
      <translation>BIHL（按原论文）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>BIHL, household stage</source>
      <translation>BIHL（住户阶段）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>There is no census, so homes are as full as where the model was trained: {n:,.0f} people in all.</source>
      <translation>没有普查数据，因此住宅的居住密度与模型训练地相同：共 {n:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>BIHL, from a saved model</source>
      <translation>BIHL（已保存的模型）</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Surveyed buildings keep their counts (buildings: {n:,}; empty: {empty:,}).</source>
      <translation>已调查建筑保留其调查人数（{n:,} 栋；其中无人 {empty:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Distribution of residents per building</source>
      <translation>每栋建筑常住人口的分布</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>A wrong type or number of floors matters most here, so these are worth checking on the ground.</source>
      <translation>类型或层数有误对这些建筑影响最大，值得实地核查。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Largest buildings</source>
      <translation>最大的建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>The widest 90% intervals among the other buildings. A count of these, given as the survey field, helps most.</source>
      <translation>其余建筑中 90% 区间最宽者。调查其人数并作为调查字段输入，最有帮助。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Least certain buildings</source>
      <translation>最不确定的建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Estimate against census, before rescaling</source>
      <translation>缩放前的估算值与普查人口对比</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Model's total</source>
      <translation>模型总数</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>The model misses a zone's count by {error:.1%} on average; after rescaling every zone matches. This is no test on unseen zones: the comparison tool (inhabit:compare) gives one.</source>
      <translation>模型与普查区人数平均相差 {error:.1%}；缩放后各普查区均一致。这并非对未见过的普查区的检验：此类检验请用比较工具（inhabit:compare）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>type</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Feature</source>
      <translation>要素</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>90% interval</source>
      <translation>90% 区间</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/estimate.py" />
      <source>Guessed</source>
      <translation>推测项</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Counted</source>
      <translation>统计数</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Placed</source>
      <translation>已分配</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>In areas without residents</source>
      <translation>位于无居民区域</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Outside the buildings</source>
      <translation>位于建筑范围之外</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Polygons of layer '{layer}' overlap. Each building takes its groups from one of them.</source>
      <translation>图层“{layer}”的多边形相互重叠。每栋建筑的人群数据只取自其中一个。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Polygons of '{layer}' that reach beyond the study area ({n:,}) bring their groups by share of area. Give that layer's total population field to share them by people instead.</source>
      <translation>“{layer}”中超出研究区的多边形（{n:,} 个）按面积比例计入其人群。提供该图层的总人口字段，即可改按人口分摊。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Within each area, a group is shared among the buildings by their residents.</source>
      <translation>在每个区域内，人群按常住人口分摊到各建筑。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Groups from layer '{layer}'</source>
      <translation>来自图层“{layer}”的人群</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Group '{group}' makes up a share of care homes' residents up to {n} times that of other homes.</source>
      <translation>人群“{group}”在养老院居民中的占比最高为其他住宅的 {n} 倍。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Group '{group}': {placed:,.0f} of {total:,.0f} were placed in buildings.</source>
      <translation>人群“{group}”：共 {total:,.0f}，其中 {placed:,.0f} 已分配到建筑。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Group '{group}': {n:,.0f} are unplaced, as their areas have no residents placed: {areas}.</source>
      <translation>人群“{group}”：有 {n:,.0f} 未分配，因为所在区域没有已分配的居民：{areas}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Group '{group}' has no count for buildings with {n:,.0f} residents. They get NULL, not 0.</source>
      <translation>人群“{group}”在部分建筑中没有计数，涉及 {n:,.0f} 名居民。这些建筑记为 NULL，而非 0。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Group '{group}' has more members than there are residents in these areas ({n:,}): {areas}. Its totals are kept. Check that it counts people, and in the census's year.</source>
      <translation>人群“{group}”在以下区域（{n:,} 个）中多于常住人口：{areas}。其总数保持不变。请检查它统计的是否为人数，且与普查同年。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/groups.py" />
      <source>Group '{group}' has more members than there are residents in some buildings ({n:,}).</source>
      <translation>人群“{group}”在部分建筑（{n:,} 栋）中多于常住人口。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>By the counts, buildings of unknown use are homes {share:.0%} as often as they look it ({n:,} in all).</source>
      <translation>据统计数，用途未知的建筑实为住宅的频率是按外形判断的 {share:.0%}（共 {n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>The meaning of unrecognised use values was learned from the census. Values for homes: {homes}. For other uses: {others}. Unsure, and partly taken as homes: {unsure}. The report lists them.</source>
      <translation>未识别用途值的含义已从普查数据中学得。表示住宅的值：{homes}。表示其他用途的值：{others}。不确定、部分视为住宅的值：{unsure}。详见报告。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>unsure</source>
      <translation>不确定</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Chance of homes, by size and shape</source>
      <translation>按大小和形状判断为住宅的概率</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Chance of homes, with the census</source>
      <translation>结合普查判断为住宅的概率</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Share taken as homes</source>
      <translation>视为住宅的比例</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Suggested type</source>
      <translation>建议类型</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>To correct these, save the output 'Unrecognised use values', edit its field 'type', and give it back as the use mapping table.</source>
      <translation>如需修正，请保存输出“未识别的用途值”，编辑其字段“type”，再将其用作用途映射表。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>What the census says of the use values</source>
      <translation>由普查推断的用途值含义</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Homes whose dwellings are known: {n:,} of {homes:,}, with about {people:.2f} people in each dwelling.</source>
      <translation>套数已知的住宅：{homes:,} 栋中有 {n:,} 栋，每套约 {people:.2f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Homes without a grid count are estimated without the grid (homes: {n:,}).</source>
      <translation>没有网格计数的住宅在估算时不使用网格（{n:,} 栋）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Trust in the grid, learned from the census: k = {k:.2f} (0 ignores it, 1 follows it).</source>
      <translation>从普查数据学得的网格可信度：k = {k:.2f}（0 为忽略，1 为完全采信）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Residential floor area</source>
      <translation>居住建筑面积</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Residential type</source>
      <translation>住宅类型</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Likelihood of a home</source>
      <translation>为住宅的可能性</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Footprint</source>
      <translation>基底面积</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Building depth</source>
      <translation>建筑进深</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Neighbours' floors</source>
      <translation>邻近建筑层数</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Share of homes among neighbours</source>
      <translation>邻近建筑中的住宅比例</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Ground covered by buildings</source>
      <translation>建筑密度</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Share of homes in the quarter</source>
      <translation>片区住宅比例</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Ground covered in the quarter</source>
      <translation>片区建筑密度</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Unlike its neighbours in size</source>
      <translation>与邻近建筑的规模差异</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Density learned for the use value</source>
      <translation>按用途值学得的密度</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Floors are imputed</source>
      <translation>层数为插补值</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Type is inferred</source>
      <translation>类型为推断值</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Points of interest nearby</source>
      <translation>附近兴趣点</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Stops nearby</source>
      <translation>附近站点</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/households.py" />
      <source>Grid count</source>
      <translation>网格计数</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>There are too few zones to find the hour of '{layer}' that matches the census, so {hour} is used.</source>
      <translation>普查区太少，无法确定“{layer}”中与普查最吻合的小时，因此使用 {hour}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>'{layer}' matches the census best at hour {hour} (r = {r:.2f}).</source>
      <translation>“{layer}”在 {hour} 时与普查最吻合（r = {r:.2f}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Correlation of '{layer}' with the census</source>
      <translation>“{layer}”与普查人口的相关性</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>The roads of '{layer}' enclose {blocks} blocks with homes, which hold {share:.0%} of the homes.</source>
      <translation>“{layer}”的道路围合出 {blocks} 个有住宅的街区，包含 {share:.0%} 的住宅。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>'{layer}' has no residential places, so MDEFF leaves it out.</source>
      <translation>“{layer}”中没有居住类兴趣点，MDEFF 不使用它。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>With no night lights, residential places or activity, all surroundings count alike.</source>
      <translation>没有夜间灯光、居住类兴趣点或活动数据，各处周边环境同等对待。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Weights of the surroundings: {weights}.</source>
      <translation>周边环境的权重：{weights}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Criterion</source>
      <translation>指标</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Coverage</source>
      <translation>覆盖度</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Resolution</source>
      <translation>分辨率</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Agreement with the census</source>
      <translation>与普查的一致性</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Data quality and weights</source>
      <translation>数据质量与权重</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>With no grid of people, MDEFF is fitted on the census zones instead of on cells.</source>
      <translation>没有人口网格，MDEFF 改在普查区而非网格单元上拟合。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>MDEFF fit on {units} units: a = {a:.4g} people per m², b = {b:.4g} people, R² = {r2:.2f}.</source>
      <translation>MDEFF 在 {units} 个单元上的拟合：a = {a:.4g} 人/m²，b = {b:.4g} 人，R² = {r2:.2f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Cells or zones</source>
      <translation>网格单元或普查区</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>MDEFF's fit</source>
      <translation>MDEFF 拟合结果</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>People from the census</source>
      <translation>由普查得出的人数</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>Fitted</source>
      <translation>拟合值</translation>
    </message>
    <message>
      <location filename="../ui/reports/night/mdeff.py" />
      <source>The zone totals bear out {k:.0%} of b, so a = {a:.4g} and b = {b:.4g} are used.</source>
      <translation>普查区总数支持 b 的 {k:.0%}，因此采用 a = {a:.4g}、b = {b:.4g}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>feature {id}</source>
      <translation>要素 {id}</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>No boundary</source>
      <translation>没有边界</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>A sum of other rows</source>
      <translation>其他行的合计</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>No count</source>
      <translation>没有计数</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The points were taken to stand for cells {size:.0f} m across.</source>
      <translation>各点被视为代表边长 {size:.0f} m 的单元。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>{n:,} cells reach beyond the boundaries. They were cut, and keep their share of people by area.</source>
      <translation>{n:,} 个单元超出边界，已被切割，并按面积比例保留人口。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>Boundaries that share a key were joined into one zone, so that its people count once.</source>
      <translation>连接字段值相同的边界已合并为一个普查区，使其人口只计一次。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>{zones:,} zones have a count, and hold {people:,.0f} people.</source>
      <translation>{zones:,} 个普查区有计数，共 {people:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>Areas without a boundary were left out: {n:,}, with {people:,.0f} people. The areas are {names}.</source>
      <translation>没有边界的区域已被略去：{n:,} 个，共 {people:,.0f} 人。这些区域是 {names}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>Boundaries without a count, whose population is NULL: {n:,} ({names}).</source>
      <translation>没有计数、人口记为 NULL 的边界：{n:,} 个（{names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>Totals and larger areas that were left out: {n:,} ({names}).</source>
      <translation>已排除的合计和上级区域：{n:,} 个（{names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The output 'What did not match' lists all {n:,}.</source>
      <translation>输出“未匹配的项”列出了全部 {n:,} 项。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The sheet used is '{sheet}'.</source>
      <translation>使用的工作表为“{sheet}”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The table's '{field}' matches the boundaries' '{other}' for {n:,} areas, such as '{name}'.</source>
      <translation>表格的“{field}”与边界的“{other}”在 {n:,} 个区域上匹配，如“{name}”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The population is the column {fields}.</source>
      <translation>人口取自列 {fields}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The population is the sum of {fields}.</source>
      <translation>人口为 {fields} 之和。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>Of '{field}', {kept} is used.</source>
      <translation>“{field}”中使用的是 {kept}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>Of '{field}', these are added up: {kept}.</source>
      <translation>“{field}”中以下各项已求和：{kept}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>The table counts in units of {unit:,.0f} people.</source>
      <translation>表格以 {unit:,.0f} 人为计数单位。</translation>
    </message>
    <message>
      <location filename="../ui/reports/published_census.py" />
      <source>In {n:,} areas a part of the sum is withheld or empty, so their population may be too low.</source>
      <translation>有 {n:,} 个区域的部分分项未公开或为空，其人口可能偏低。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>with plans and corrections</source>
      <translation>含规划和修正</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>Facts that are placed first: {n:,} ({names}).</source>
      <translation>优先分配的已知信息：{n:,} 条（{names}）。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>Facts on open ground, which become places of their own: {n:,}.</source>
      <translation>位于露天场地、单独成为场所的已知信息：{n:,} 条。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>Facts that hit no building and are not used: {n:,} ({names}). Move each point onto its building, or draw a polygon for open ground.</source>
      <translation>未落在任何建筑上、因而未使用的已知信息：{n:,} 条（{names}）。请将各点移到对应建筑上，或为露天场地绘制多边形。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>The fact {lost} contradicts {kept}, which stands. If they are different people in one building, give them different names.</source>
      <translation>已知信息 {lost} 与 {kept} 矛盾，以后者为准。若两者是同一建筑中的不同人员，请使用不同的名称。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>Planned buildings that state no known use are taken to be homes: {n:,}.</source>
      <translation>未注明可识别用途的规划建筑视为住宅：{n:,} 栋。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>The fact {fact} has the hours '{hours}', which fall on none of the days of this run.</source>
      <translation>已知信息 {fact} 的时段为“{hours}”，不在本次运行的任何一天内。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>The fact {fact} exceeds the census of its zone, so its buildings get {people:,.0f} residents.</source>
      <translation>已知信息 {fact} 超过所在普查区的普查人口，因此其建筑分得 {people:,.0f} 名常住人口。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>The fact {fact} leaves nowhere for the rest of its zone's census, so it becomes {people:,.0f}.</source>
      <translation>已知信息 {fact} 使所在普查区的其余人口无处分配，因此改为 {people:,.0f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>Planned buildings: {n:,}. They add {people:,.0f} residents on top of the census, as full as similar homes nearby.</source>
      <translation>规划建筑：{n:,} 栋。按附近类似住宅的居住密度，在普查人口之外新增 {people:,.0f} 名常住人口。</translation>
    </message>
    <message>
      <location filename="../ui/reports/scenario.py" />
      <source>Buildings that the planned ones replace: {n:,}. Their {people:,.0f} residents leave the estimate, which changes by {net:+,.0f} in all.</source>
      <translation>被规划建筑取代的建筑：{n:,} 栋。其 {people:,.0f} 名常住人口从估算中移除，估算总数净变化 {net:+,.0f}。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>The estimate was scaled to the reference total, so only its distribution is judged.</source>
      <translation>估算值已缩放至参考总数，因此只评价其分布。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>The reference total is {factor:.3g} times the estimated one. Check that both cover the same ground. If it counts something else, such as dwellings, choose to scale the estimate to it.</source>
      <translation>参考总数是估算总数的 {factor:.3g} 倍。请检查两者范围是否一致。若参考数据统计的是住房套数等其他对象，请选择“将估算值缩放至参考总数”。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>The estimate equals the reference. If it was made from these counts, the scores prove nothing.</source>
      <translation>估算值与参考值相同。若估算正是由这些人数得出，则评分不说明任何问题。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>{used:,} of the {counted:,} reference features with a count were compared.</source>
      <translation>{counted:,} 个有人数的参考要素中，比较了 {used:,} 个。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>Reference features without an estimate are left out: {n:,}, with {people:,.0f} people.</source>
      <translation>已排除 {n:,} 个没有估算值的参考要素，共 {people:,.0f} 人。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>Reference features with an estimate for only a part: {n:,}. Theirs may be too low; the residual layer's field 'covered' gives the share.</source>
      <translation>{n:,} 个参考要素只有一部分有估算值，结果可能偏低；残差图层的字段“covered”给出该比例。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>MAPE leaves out units with a reference of 0. MBE is the estimate minus the reference.</source>
      <translation>MAPE 不含参考值为 0 的单元。MBE 为估算值减参考值。</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>The estimate against the reference</source>
      <translation>估算值与参考值对比</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>Measure</source>
      <translation>指标</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>By hour</source>
      <translation>按小时</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>By group</source>
      <translation>按分组</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>Each unit</source>
      <translation>各单元</translation>
    </message>
    <message>
      <location filename="../ui/reports/validation.py" />
      <source>Means over the hours.</source>
      <translation>各小时的平均值。</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Residential</source>
      <translation>住宅</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Apartments</source>
      <translation>公寓楼</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Ancillary</source>
      <translation>附属建筑</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>No type</source>
      <translation>无类型</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Home, two thirds or more</source>
      <translation>居家占三分之二及以上</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Mixed, home first</source>
      <translation>混合，居家为主</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Work, two thirds or more</source>
      <translation>工作占三分之二及以上</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Mixed, work first</source>
      <translation>混合，工作为主</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Social, two thirds or more</source>
      <translation>社交占三分之二及以上</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Mixed, social first</source>
      <translation>混合，社交为主</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>No activity</source>
      <translation>无活动</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Hot spot, {level}% confidence</source>
      <translation>热点，{level}% 置信度</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Not significant</source>
      <translation>不显著</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>Cold spot, {level}% confidence</source>
      <translation>冷点，{level}% 置信度</translation>
    </message>
    <message>
      <location filename="../ui/styles/categories.py" />
      <source>No estimate</source>
      <translation>无估算值</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Over {value}</source>
      <translation>大于 {value}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Empty (0.5 or less)</source>
      <translation>无人（0.5 及以下）</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Empty</source>
      <translation>无人</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Too low by over {value}</source>
      <translation>低估超过 {value}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Too low by {a} – {b}</source>
      <translation>低估 {a} – {b}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Too high by over {value}</source>
      <translation>高估超过 {value}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Too high by {a} – {b}</source>
      <translation>高估 {a} – {b}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Over {value} fewer</source>
      <translation>减少 {value} 以上</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>{a} – {b} fewer</source>
      <translation>减少 {a} – {b}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Over {value} more</source>
      <translation>增加 {value} 以上</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>{a} – {b} more</source>
      <translation>增加 {a} – {b}</translation>
    </message>
    <message>
      <location filename="../ui/styles/classes.py" />
      <source>Within {value}</source>
      <translation>相差 {value} 以内</translation>
    </message>
    <message>
      <location filename="../ui/styles/outlines.py" />
      <source>Everyone placed</source>
      <translation>已全部分配</translation>
    </message>
    <message>
      <location filename="../ui/styles/outlines.py" />
      <source>People unplaced</source>
      <translation>有未分配人口</translation>
    </message>
    <message>
      <location filename="../ui/styles/outlines.py" />
      <source>No census count</source>
      <translation>无普查人数</translation>
    </message>
    <message>
      <location filename="../ui/styles/outlines.py" />
      <source>only {share}% covered</source>
      <translation>仅覆盖 {share}%</translation>
    </message>
    <message>
      <location filename="../ui/styles/quantities.py" />
      <source>People at {time}</source>
      <translation>{time} 人数</translation>
    </message>
    <message>
      <location filename="../ui/styles/quantities.py" />
      <source>Activity at {time}</source>
      <translation>{time} 活动量</translation>
    </message>
    <message>
      <location filename="../ui/styles/quantities.py" />
      <source>Change at {time}</source>
      <translation>{time} 的变化</translation>
    </message>
    <message>
      <location filename="../ui/reports/html/templates/parts.html" />
      <source>The first {shown} of {all} rows are shown.</source>
      <translation>显示 {all} 行中的前 {shown} 行。</translation>
    </message>
    <message>
      <location filename="../ui/reports/html/templates/report.html" />
      <source>people in the census</source>
      <translation>普查人口</translation>
    </message>
    <message>
      <location filename="../ui/reports/html/templates/report.html" />
      <source>placed in buildings</source>
      <translation>已分配到建筑</translation>
    </message>
    <message>
      <location filename="../ui/reports/html/templates/report.html" />
      <source>could not be placed</source>
      <translation>未能分配</translation>
    </message>
    <message>
      <location filename="../ui/reports/html/templates/report.html" />
      <source>What was assumed</source>
      <translation>所作假设</translation>
    </message>
    <message>
      <location filename="../models/bihl_step_by_step.model3" />
      <source>Residents per building in three steps: building types, the prior, and the network. It gives the same numbers as 'Estimate residents per building'.</source>
      <translation>分三步估算建筑常住人口：建筑类型、先验和神经网络。结果与“估算建筑常住人口”相同。</translation>
    </message>
    <message>
      <location filename="../models/flood_exposure_by_hour.model3" />
      <source>Estimates the people in each building for every hour, then counts those within flood zones or any other areas. Give an activity grid or, without one, jobs by area.</source>
      <translation>估算每栋建筑每小时的人数，再统计洪水淹没区或其他任意区域内的人口。请提供活动网格；若没有，请提供各区域的就业岗位。</translation>
    </message>
    <message>
      <location filename="../models/swpp_hstpe_step_by_step.model3" />
      <source>People per building for every hour in four steps: building types, the night population by MDEFF, the daily patterns, and the hourly allocation.</source>
      <translation>分四步估算每栋建筑每小时的人数：建筑类型、MDEFF 夜间人口、日变化模式和逐时分配。</translation>
    </message>
  </context>
</TS>
