<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şu on saniyelik sahneyi birlikte izleyelim</Text><BeginOffset>36</BeginOffset><EndOffset>78</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir adam karlı bir ormanda yürüyor, bir dala takılıp düşüyor ve bacağını kırıyor</Text><BeginOffset>80</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir adam karlı bir ormanda yürüyor</Text><BeginOffset>80</BeginOffset><EndOffset>114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dala takılıp düşüyor</Text><BeginOffset>116</BeginOffset><EndOffset>140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>takılıp</Text><BeginOffset>125</BeginOffset><EndOffset>132</EndOffset></Span></Conn>
    <Arg1><Span><Text>düşüyor</Text><BeginOffset>133</BeginOffset><EndOffset>140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dala takılıp</Text><BeginOffset>116</BeginOffset><EndOffset>132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>141</BeginOffset><EndOffset>143</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir dala takılıp düşüyor</Text><BeginOffset>116</BeginOffset><EndOffset>140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bacağını kırıyor</Text><BeginOffset>144</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>bir dala takılıp düşüyor</Text><BeginOffset>116</BeginOffset><EndOffset>140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bacağını kırıyor</Text><BeginOffset>141</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir adam karlı bir ormanda yürüyor, bir dala takılıp düşüyor ve bacağını kırıyor</Text><BeginOffset>80</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ön sıradaki hanımefendinin yüzünü buruşturduğunu gördüm, bunun için kendisine teşekkür ederim</Text><BeginOffset>170</BeginOffset><EndOffset>263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bunun için</Text><BeginOffset>227</BeginOffset><EndOffset>237</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ön sıradaki hanımefendinin yüzünü buruşturduğunu gördüm</Text><BeginOffset>170</BeginOffset><EndOffset>225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisine teşekkür ederim</Text><BeginOffset>238</BeginOffset><EndOffset>263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ön sıradaki hanımefendinin yüzünü buruşturduğunu gördüm, bunun için kendisine teşekkür ederim</Text><BeginOffset>170</BeginOffset><EndOffset>263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi size gerçekte ne duyduğunuzu söyleyeceğim</Text><BeginOffset>265</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi size gerçekte ne duyduğunuzu söyleyeceğim</Text><BeginOffset>265</BeginOffset><EndOffset>312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kar, deri bir kesenin içindeki mısır nişastasıydı. Havalanan kuşlar bir çift bulaşık eldiveniydi. Kırılan bacak ise ıslak bir havluya sarılmış üç sap kerevizdi ve ben onu çekimden sonra çorbaya koydum</Text><BeginOffset>314</BeginOffset><EndOffset>514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kar, deri bir kesenin içindeki mısır nişastasıydı</Text><BeginOffset>314</BeginOffset><EndOffset>363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havalanan kuşlar bir çift bulaşık eldiveniydi</Text><BeginOffset>365</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>426</BeginOffset><EndOffset>429</EndOffset></Span></Conn>
    <Arg1><Span><Text>Havalanan kuşlar bir çift bulaşık eldiveniydi</Text><BeginOffset>365</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırılan bacak</Text><BeginOffset>412</BeginOffset><EndOffset>425</EndOffset></Span><Span><Text>ıslak bir havluya sarılmış üç sap kerevizdi</Text><BeginOffset>430</BeginOffset><EndOffset>473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>474</BeginOffset><EndOffset>476</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırılan bacak ise ıslak bir havluya sarılmış üç sap kerevizdi</Text><BeginOffset>412</BeginOffset><EndOffset>473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onu çekimden sonra çorbaya koydum</Text><BeginOffset>477</BeginOffset><EndOffset>514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kırılan bacak ise ıslak bir havluya sarılmış üç sap kerevizdi ve ben onu çekimden sonra çorbaya koydum</Text><BeginOffset>412</BeginOffset><EndOffset>514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir efekt sanatçısıyım ve yirmi üç yıldır penceresiz bir odada başka insanların hareketlerini taklit ediyorum</Text><BeginOffset>529</BeginOffset><EndOffset>642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>556</BeginOffset><EndOffset>558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir efekt sanatçısıyım</Text><BeginOffset>529</BeginOffset><EndOffset>555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi üç yıldır penceresiz bir odada başka insanların hareketlerini taklit ediyorum</Text><BeginOffset>559</BeginOffset><EndOffset>642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir efekt sanatçısıyım ve yirmi üç yıldır penceresiz bir odada başka insanların hareketlerini taklit ediyorum</Text><BeginOffset>529</BeginOffset><EndOffset>642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu kişi, bir filmdeki seslerin kamerayla aynı anda kaydedildiğini zanneder</Text><BeginOffset>644</BeginOffset><EndOffset>720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>722</BeginOffset><EndOffset>725</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu kişi, bir filmdeki seslerin kamerayla aynı anda kaydedildiğini zanneder</Text><BeginOffset>644</BeginOffset><EndOffset>720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>setteki mikrofonun tek derdi oyuncunun ağzından çıkan kelimelerdir</Text><BeginOffset>726</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>794</BeginOffset><EndOffset>800</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama setteki mikrofonun tek derdi oyuncunun ağzından çıkan kelimelerdir</Text><BeginOffset>722</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gördüğünüz mermer saray genellikle boyanmış kontrplaktan yapılmıştır ve üzerinde yürüdüğünüzde bir gardırop gibi ses çıkarır</Text><BeginOffset>801</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>872</BeginOffset><EndOffset>874</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca o gördüğünüz mermer saray genellikle boyanmış kontrplaktan yapılmıştır</Text><BeginOffset>794</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerinde yürüdüğünüzde bir gardırop gibi ses çıkarır</Text><BeginOffset>875</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yürüdüğünüzde</Text><BeginOffset>884</BeginOffset><EndOffset>897</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gardırop gibi ses çıkarır</Text><BeginOffset>898</BeginOffset><EndOffset>927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve üzerinde yürüdüğünüzde</Text><BeginOffset>872</BeginOffset><EndOffset>897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>929</BeginOffset><EndOffset>940</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama setteki mikrofonun tek derdi oyuncunun ağzından çıkan kelimelerdir. Ayrıca o gördüğünüz mermer saray genellikle boyanmış kontrplaktan yapılmıştır ve üzerinde yürüdüğünüzde bir gardırop gibi ses çıkarır</Text><BeginOffset>722</BeginOffset><EndOffset>927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her adımın, her kumaş hışırtısının, masaya konan her fincanın sonradan yeniden yaratılması gerekiyor</Text><BeginOffset>941</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dolayısıyla her adımın, her kumaş hışırtısının, masaya konan her fincanın sonradan yeniden yaratılması gerekiyor</Text><BeginOffset>929</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası benim stüdyom</Text><BeginOffset>1043</BeginOffset><EndOffset>1063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Burası benim stüdyom</Text><BeginOffset>1043</BeginOffset><EndOffset>1063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, bir hurdacının evine benzediğinin farkındayım</Text><BeginOffset>1065</BeginOffset><EndOffset>1116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evet, bir hurdacının evine benzediğinin farkındayım</Text><BeginOffset>1065</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raflarda dört yüz çift ayakkabı, on bir araba kapısı ve her biri farklı bir notada gıcırdayan otuz sandalye var</Text><BeginOffset>1118</BeginOffset><EndOffset>1229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Raflarda dört yüz çift ayakkabı, on bir araba kapısı ve her biri farklı bir notada gıcırdayan otuz sandalye var</Text><BeginOffset>1118</BeginOffset><EndOffset>1229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neden gerçek şeyleri kullanmıyoruz</Text><BeginOffset>1231</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1236</BeginOffset><EndOffset>1241</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü biz dünyayı olduğu gibi duymuyoruz; hatırladığımız gibi duyuyoruz</Text><BeginOffset>1600</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neden gerçek şeyleri kullanmıyoruz</Text><BeginOffset>1231</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Peki neden gerçek şeyleri kullanmıyoruz</Text><BeginOffset>1231</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yılımda ben de bunu merak ediyordum</Text><BeginOffset>1272</BeginOffset><EndOffset>1311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İlk yılımda ben de bunu merak ediyordum</Text><BeginOffset>1272</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yangın sahnesi için kayıt cihazımı alıp gerçek bir ateşin başında bütün bir gece geçirdim</Text><BeginOffset>1313</BeginOffset><EndOffset>1406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1352</BeginOffset><EndOffset>1356</EndOffset></Span></Conn>
    <Arg1><Span><Text>gerçek bir ateşin başında bütün bir gece geçirdim</Text><BeginOffset>1357</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yangın sahnesi için kayıt cihazımı alıp</Text><BeginOffset>1313</BeginOffset><EndOffset>1356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir yangın sahnesi için kayıt cihazımı alıp gerçek bir ateşin başında bütün bir gece geçirdim</Text><BeginOffset>1313</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yönetmen kaydı dinledi ve bana neden sahneye yağmur koyduğumu sordu</Text><BeginOffset>1408</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1431</BeginOffset><EndOffset>1433</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yönetmen kaydı dinledi</Text><BeginOffset>1408</BeginOffset><EndOffset>1430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana neden sahneye yağmur koyduğumu sordu</Text><BeginOffset>1434</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yönetmen kaydı dinledi ve bana neden sahneye yağmur koyduğumu sordu</Text><BeginOffset>1408</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustam hiçbir şey demeden cebinden bir şeker kâğıdı çıkardı, mikrofonun önünde yavaşça buruşturdu ve odadaki herkes ısındı</Text><BeginOffset>1477</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>demeden</Text><BeginOffset>1494</BeginOffset><EndOffset>1501</EndOffset></Span></Conn>
    <Arg1><Span><Text>cebinden bir şeker kâğıdı çıkardı</Text><BeginOffset>1502</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey demeden</Text><BeginOffset>1483</BeginOffset><EndOffset>1501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>cebinden bir şeker kâğıdı çıkardı</Text><BeginOffset>1502</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mikrofonun önünde yavaşça buruşturdu</Text><BeginOffset>1537</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1574</BeginOffset><EndOffset>1576</EndOffset></Span></Conn>
    <Arg1><Span><Text>mikrofonun önünde yavaşça buruşturdu</Text><BeginOffset>1537</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odadaki herkes ısındı</Text><BeginOffset>1577</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1600</BeginOffset><EndOffset>1605</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve odadaki herkes ısındı</Text><BeginOffset>1574</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz dünyayı olduğu gibi duymuyoruz; hatırladığımız gibi duyuyoruz</Text><BeginOffset>1606</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1625</BeginOffset><EndOffset>1629</EndOffset></Span></Conn>
    <Arg1><Span><Text>duymuyoruz</Text><BeginOffset>1630</BeginOffset><EndOffset>1640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyayı olduğu</Text><BeginOffset>1610</BeginOffset><EndOffset>1624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Çünkü biz dünyayı olduğu gibi duymuyoruz</Text><BeginOffset>1600</BeginOffset><EndOffset>1640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hatırladığımız gibi duyuyoruz</Text><BeginOffset>1642</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1657</BeginOffset><EndOffset>1661</EndOffset></Span></Conn>
    <Arg1><Span><Text>duyuyoruz</Text><BeginOffset>1662</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hatırladığımız</Text><BeginOffset>1642</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1673</BeginOffset><EndOffset>1677</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü biz dünyayı olduğu gibi duymuyoruz; hatırladığımız gibi duyuyoruz</Text><BeginOffset>1600</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim işim bir şeyin çıkardığı sesi bulmak değil. O şeyin sizde bıraktığı hissin sesini arıyorum</Text><BeginOffset>1678</BeginOffset><EndOffset>1774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani benim işim bir şeyin çıkardığı sesi bulmak değil</Text><BeginOffset>1673</BeginOffset><EndOffset>1726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O şeyin sizde bıraktığı hissin sesini arıyorum</Text><BeginOffset>1728</BeginOffset><EndOffset>1774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>özellikle</Text><BeginOffset>1779</BeginOffset><EndOffset>1788</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani benim işim bir şeyin çıkardığı sesi bulmak değil. O şeyin sizde bıraktığı hissin sesini arıyorum</Text><BeginOffset>1673</BeginOffset><EndOffset>1774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu</Text><BeginOffset>1776</BeginOffset><EndOffset>1778</EndOffset></Span><Span><Text>ayak seslerinde geçerli</Text><BeginOffset>1789</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu özellikle ayak seslerinde geçerli</Text><BeginOffset>1776</BeginOffset><EndOffset>1812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar yüzleriyle yalan söylemeyi çok erken öğreniyor, fakat ayaklarını eğitmek kimsenin aklına gelmiyor</Text><BeginOffset>1814</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1871</BeginOffset><EndOffset>1876</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar yüzleriyle yalan söylemeyi çok erken öğreniyor</Text><BeginOffset>1814</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarını eğitmek kimsenin aklına gelmiyor</Text><BeginOffset>1877</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İnsanlar yüzleriyle yalan söylemeyi çok erken öğreniyor, fakat ayaklarını eğitmek kimsenin aklına gelmiyor</Text><BeginOffset>1814</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size aynı ayakkabıyla, aynı tahtanın üzerinde iki kez yürüyeceğim</Text><BeginOffset>1922</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size aynı ayakkabıyla, aynı tahtanın üzerinde iki kez yürüyeceğim</Text><BeginOffset>1922</BeginOffset><EndOffset>1987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, eve iyi bir haber getiren bir kadın</Text><BeginOffset>1989</BeginOffset><EndOffset>2028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2048</BeginOffset><EndOffset>2050</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, eve iyi bir haber getiren bir kadın</Text><BeginOffset>1989</BeginOffset><EndOffset>2028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu</Text><BeginOffset>2045</BeginOffset><EndOffset>2047</EndOffset></Span><Span><Text>az önce işten kovulmuş ve bunu nasıl söyleyeceğini bilmeyen bir kadın</Text><BeginOffset>2051</BeginOffset><EndOffset>2120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2074</BeginOffset><EndOffset>2076</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu da az önce işten kovulmuş</Text><BeginOffset>2045</BeginOffset><EndOffset>2073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu nasıl söyleyeceğini bilmeyen bir kadın</Text><BeginOffset>2077</BeginOffset><EndOffset>2120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, eve iyi bir haber getiren bir kadın. (Ayak sesleri) Bu da az önce işten kovulmuş ve bunu nasıl söyleyeceğini bilmeyen bir kadın</Text><BeginOffset>1989</BeginOffset><EndOffset>2120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradaki fark, topukla burun arasındaki saniyenin onda biri kadar bir gecikmeden ibaret</Text><BeginOffset>2137</BeginOffset><EndOffset>2223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna rağmen</Text><BeginOffset>2225</BeginOffset><EndOffset>2236</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aradaki fark, topukla burun arasındaki saniyenin onda biri kadar bir gecikmeden ibaret</Text><BeginOffset>2137</BeginOffset><EndOffset>2223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepiniz anladınız</Text><BeginOffset>2237</BeginOffset><EndOffset>2254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Buna rağmen hepiniz anladınız</Text><BeginOffset>2225</BeginOffset><EndOffset>2254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç ders almadığınız halde bu dili doğduğunuzdan beri biliyorsunuz</Text><BeginOffset>2256</BeginOffset><EndOffset>2322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2277</BeginOffset><EndOffset>2282</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu dili doğduğunuzdan beri biliyorsunuz</Text><BeginOffset>2283</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç ders almadığınız</Text><BeginOffset>2256</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>2305</BeginOffset><EndOffset>2309</EndOffset></Span></Conn>
    <Arg1><Span><Text>biliyorsunuz</Text><BeginOffset>2310</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu dili doğduğunuzdan</Text><BeginOffset>2283</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiç ders almadığınız halde bu dili doğduğunuzdan beri biliyorsunuz</Text><BeginOffset>2256</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birkaç yıl önce, sinemayla hiç ilgisi olmayan bir adamdan bir mektup aldım</Text><BeginOffset>2324</BeginOffset><EndOffset>2398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birkaç yıl önce, sinemayla hiç ilgisi olmayan bir adamdan bir mektup aldım</Text><BeginOffset>2324</BeginOffset><EndOffset>2398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi görme yetisini kaybetmişti ve bir bakımevinde, hafızası her gün biraz daha silinerek yaşıyordu</Text><BeginOffset>2400</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2434</BeginOffset><EndOffset>2436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annesi görme yetisini kaybetmişti</Text><BeginOffset>2400</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir bakımevinde, hafızası her gün biraz daha silinerek yaşıyordu</Text><BeginOffset>2437</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>silinerek</Text><BeginOffset>2482</BeginOffset><EndOffset>2491</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşıyordu</Text><BeginOffset>2492</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bir bakımevinde, hafızası her gün biraz daha silinerek</Text><BeginOffset>2434</BeginOffset><EndOffset>2491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annesi görme yetisini kaybetmişti ve bir bakımevinde, hafızası her gün biraz daha silinerek yaşıyordu</Text><BeginOffset>2400</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın her akşam saat altıda huzursuzlanıyor, kapıya gitmeye çalışıyordu</Text><BeginOffset>2503</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kadın her akşam saat altıda huzursuzlanıyor</Text><BeginOffset>2503</BeginOffset><EndOffset>2546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıya gitmeye çalışıyordu</Text><BeginOffset>2548</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>2576</BeginOffset><EndOffset>2588</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın her akşam saat altıda huzursuzlanıyor, kapıya gitmeye çalışıyordu</Text><BeginOffset>2503</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllar önce ölen kocasının kırk yıl boyunca eve o saatte gelmiş olmasıydı</Text><BeginOffset>2590</BeginOffset><EndOffset>2663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kadın her akşam saat altıda huzursuzlanıyor, kapıya gitmeye çalışıyordu. Bunun nedeni, yıllar önce ölen kocasının kırk yıl boyunca eve o saatte gelmiş olmasıydı</Text><BeginOffset>2503</BeginOffset><EndOffset>2663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlu benden babasının eve gelişini yapmamı istiyordu</Text><BeginOffset>2665</BeginOffset><EndOffset>2717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Oğlu benden babasının eve gelişini yapmamı istiyordu</Text><BeginOffset>2665</BeginOffset><EndOffset>2717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce reddettim</Text><BeginOffset>2719</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Önce reddettim</Text><BeginOffset>2719</BeginOffset><EndOffset>2733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir seyirciyi kandırmak başka şeydi, hasta bir kadını kandırmak başka şey</Text><BeginOffset>2735</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bir seyirciyi kandırmak başka şeydi</Text><BeginOffset>2735</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta bir kadını kandırmak başka şey</Text><BeginOffset>2772</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2810</BeginOffset><EndOffset>2815</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce reddettim. Bir seyirciyi kandırmak başka şeydi, hasta bir kadını kandırmak başka şey</Text><BeginOffset>2719</BeginOffset><EndOffset>2808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktoruyla konuştuktan sonra bir kez denemeyi kabul ettim</Text><BeginOffset>2816</BeginOffset><EndOffset>2873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2839</BeginOffset><EndOffset>2844</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kez denemeyi kabul ettim</Text><BeginOffset>2845</BeginOffset><EndOffset>2873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak doktoruyla konuştuktan</Text><BeginOffset>2810</BeginOffset><EndOffset>2838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ancak doktoruyla konuştuktan sonra bir kez denemeyi kabul ettim</Text><BeginOffset>2810</BeginOffset><EndOffset>2873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimizde adama ait hiçbir görüntü yoktu</Text><BeginOffset>2875</BeginOffset><EndOffset>2914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2916</BeginOffset><EndOffset>2925</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimizde adama ait hiçbir görüntü yoktu</Text><BeginOffset>2875</BeginOffset><EndOffset>2914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oğlu stüdyoya geldi, gözlerini kapattı ve beni üç gün boyunca yönetti</Text><BeginOffset>2926</BeginOffset><EndOffset>2995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden oğlu stüdyoya geldi</Text><BeginOffset>2916</BeginOffset><EndOffset>2945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerini kapattı</Text><BeginOffset>2947</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2965</BeginOffset><EndOffset>2967</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlerini kapattı</Text><BeginOffset>2947</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni üç gün boyunca yönetti</Text><BeginOffset>2968</BeginOffset><EndOffset>2995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden oğlu stüdyoya geldi, gözlerini kapattı ve beni üç gün boyunca yönetti</Text><BeginOffset>2916</BeginOffset><EndOffset>2995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babası sol ayağını hafifçe sürürmüş</Text><BeginOffset>2997</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Babası sol ayağını hafifçe sürürmüş</Text><BeginOffset>2997</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paspasa iki kez vurur, anahtarlarını cam bir kâseye atarmış</Text><BeginOffset>3034</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Paspasa iki kez vurur</Text><BeginOffset>3034</BeginOffset><EndOffset>3055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anahtarlarını cam bir kâseye atarmış</Text><BeginOffset>3057</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>anahtarlarını cam bir kâseye atarmış</Text><BeginOffset>3057</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğru kâseyi bulana kadar on dokuz tane denedik</Text><BeginOffset>3095</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3115</BeginOffset><EndOffset>3120</EndOffset></Span></Conn>
    <Arg1><Span><Text>on dokuz tane denedik</Text><BeginOffset>3121</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğru kâseyi bulana</Text><BeginOffset>3095</BeginOffset><EndOffset>3114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Doğru kâseyi bulana kadar on dokuz tane denedik</Text><BeginOffset>3095</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü günün akşamı ben yine o yedi adımı atarken camın arkasından bir ses duydum</Text><BeginOffset>3144</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>atarken</Text><BeginOffset>3186</BeginOffset><EndOffset>3193</EndOffset></Span></Conn>
    <Arg1><Span><Text>camın arkasından bir ses duydum</Text><BeginOffset>3194</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü günün akşamı ben yine o yedi adımı atarken</Text><BeginOffset>3144</BeginOffset><EndOffset>3193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>camın arkasından bir ses duydum</Text><BeginOffset>3194</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli beş yaşındaki bu adam, farkında bile olmadan ayağa kalkmış ve "Baba?" demişti</Text><BeginOffset>3227</BeginOffset><EndOffset>3309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>3269</BeginOffset><EndOffset>3276</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayağa kalkmış</Text><BeginOffset>3277</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farkında bile olmadan</Text><BeginOffset>3255</BeginOffset><EndOffset>3276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3291</BeginOffset><EndOffset>3293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elli beş yaşındaki bu adam, farkında bile olmadan ayağa kalkmış</Text><BeginOffset>3227</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baba?" demişti</Text><BeginOffset>3295</BeginOffset><EndOffset>3309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Elli beş yaşındaki bu adam, farkında bile olmadan ayağa kalkmış ve "Baba?" demişti</Text><BeginOffset>3227</BeginOffset><EndOffset>3309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıt toplam on dört saniye sürüyor</Text><BeginOffset>3311</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kayıt toplam on dört saniye sürüyor</Text><BeginOffset>3311</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemşirelerin anlattığına göre kadın onu duyunca kapıya gitmiyormuş</Text><BeginOffset>3348</BeginOffset><EndOffset>3414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>3388</BeginOffset><EndOffset>3395</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıya gitmiyormuş</Text><BeginOffset>3396</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu duyunca</Text><BeginOffset>3384</BeginOffset><EndOffset>3395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>kapıya gitmiyormuş</Text><BeginOffset>3396</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece "Ayakkabılarını çıkar" diye sesleniyor, sonra da rahatça yemeğini yiyormuş</Text><BeginOffset>3416</BeginOffset><EndOffset>3497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>3463</BeginOffset><EndOffset>3471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sadece "Ayakkabılarını çıkar" diye sesleniyor</Text><BeginOffset>3416</BeginOffset><EndOffset>3461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rahatça yemeğini yiyormuş</Text><BeginOffset>3472</BeginOffset><EndOffset>3497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sadece "Ayakkabılarını çıkar" diye sesleniyor, sonra da rahatça yemeğini yiyormuş</Text><BeginOffset>3416</BeginOffset><EndOffset>3497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz sevdiklerimizin binlerce fotoğrafını çekiyoruz</Text><BeginOffset>3499</BeginOffset><EndOffset>3553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3555</BeginOffset><EndOffset>3559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz sevdiklerimizin binlerce fotoğrafını çekiyoruz</Text><BeginOffset>3499</BeginOffset><EndOffset>3553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdiveni nasıl çıktıklarını ya da çaylarını nasıl karıştırdıklarını kaydetmek hiçbirimizin aklından geçmiyor</Text><BeginOffset>3560</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>3671</BeginOffset><EndOffset>3678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz sevdiklerimizin binlerce fotoğrafını çekiyoruz. Oysa merdiveni nasıl çıktıklarını ya da çaylarını nasıl karıştırdıklarını kaydetmek hiçbirimizin aklından geçmiyor</Text><BeginOffset>3499</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size küçük bir ödev vereyim</Text><BeginOffset>3679</BeginOffset><EndOffset>3706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Öyleyse size küçük bir ödev vereyim</Text><BeginOffset>3671</BeginOffset><EndOffset>3706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam evde birini bekliyorsanız televizyonu kapatın ve gelişini baştan sona dinleyin</Text><BeginOffset>3708</BeginOffset><EndOffset>3795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bekliyorsanız</Text><BeginOffset>3729</BeginOffset><EndOffset>3742</EndOffset></Span></Conn>
    <Arg1><Span><Text>televizyonu kapatın ve gelişini baştan sona dinleyin</Text><BeginOffset>3743</BeginOffset><EndOffset>3795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam evde birini bekliyorsanız</Text><BeginOffset>3708</BeginOffset><EndOffset>3742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3763</BeginOffset><EndOffset>3765</EndOffset></Span></Conn>
    <Arg1><Span><Text>televizyonu kapatın</Text><BeginOffset>3743</BeginOffset><EndOffset>3762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelişini baştan sona dinleyin</Text><BeginOffset>3766</BeginOffset><EndOffset>3795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu akşam evde birini bekliyorsanız televizyonu kapatın ve gelişini baştan sona dinleyin</Text><BeginOffset>3708</BeginOffset><EndOffset>3795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada o sesi çıkarabilen başka hiç kimse yok</Text><BeginOffset>3797</BeginOffset><EndOffset>3843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dünyada o sesi çıkarabilen başka hiç kimse yok</Text><BeginOffset>3797</BeginOffset><EndOffset>3843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanın bana, ben denedim</Text><BeginOffset>3845</BeginOffset><EndOffset>3869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İnanın bana</Text><BeginOffset>3845</BeginOffset><EndOffset>3856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben denedim</Text><BeginOffset>3858</BeginOffset><EndOffset>3869</EndOffset></Span></Arg2>
  </Relation>
</Document>
