<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Türkiye'de kent sosyolojisi, apartman kapıcılığını uzun süre kırdan kente göçün ilk duraklarından biri olarak ele almıştır</Text><BeginOffset>71</BeginOffset><EndOffset>193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yaklaşıma göre kapıcılık, düşük ücret karşılığında barınma sağlayan ve göçmen ailenin kente tutunmasını kolaylaştıran geçici bir uğraştır</Text><BeginOffset>195</BeginOffset><EndOffset>335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>266</BeginOffset><EndOffset>268</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yaklaşıma göre kapıcılık, düşük ücret karşılığında barınma sağlayan</Text><BeginOffset>195</BeginOffset><EndOffset>265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>göçmen ailenin kente tutunmasını kolaylaştıran</Text><BeginOffset>269</BeginOffset><EndOffset>315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>337</BeginOffset><EndOffset>341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Türkiye'de kent sosyolojisi, apartman kapıcılığını uzun süre kırdan kente göçün ilk duraklarından biri olarak ele almıştır. Bu yaklaşıma göre kapıcılık, düşük ücret karşılığında barınma sağlayan ve göçmen ailenin kente tutunmasını kolaylaştıran geçici bir uğraştır</Text><BeginOffset>71</BeginOffset><EndOffset>335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son yirmi yılda hem konut biçimleri değişmiş hem de bina hizmetleri büyük ölçüde taşeron şirketlere devredilmiştir</Text><BeginOffset>342</BeginOffset><EndOffset>456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>358</BeginOffset><EndOffset>361</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>387</BeginOffset><EndOffset>393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oysa son yirmi yılda</Text><BeginOffset>337</BeginOffset><EndOffset>357</EndOffset></Span><Span><Text>konut biçimleri değişmiş</Text><BeginOffset>362</BeginOffset><EndOffset>386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bina hizmetleri büyük ölçüde taşeron şirketlere devredilmiştir</Text><BeginOffset>394</BeginOffset><EndOffset>456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Oysa son yirmi yılda hem konut biçimleri değişmiş hem de bina hizmetleri büyük ölçüde taşeron şirketlere devredilmiştir</Text><BeginOffset>337</BeginOffset><EndOffset>456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bodrum katında ailesiyle yaşayan kapıcının yerini, vardiyası bitince servisle kentin öbür ucundaki evine dönen üniformalı görevli almıştır</Text><BeginOffset>458</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bitince</Text><BeginOffset>519</BeginOffset><EndOffset>526</EndOffset></Span></Conn>
    <Arg1><Span><Text>servisle kentin öbür ucundaki evine dönen üniformalı görevli almıştır</Text><BeginOffset>527</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bodrum katında ailesiyle yaşayan kapıcının yerini, vardiyası bitince</Text><BeginOffset>458</BeginOffset><EndOffset>526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bodrum katında ailesiyle yaşayan kapıcının yerini, vardiyası bitince servisle kentin öbür ucundaki evine dönen üniformalı görevli almıştır</Text><BeginOffset>458</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elinizdeki çalışma, bu dönüşümün çalışanlar tarafından nasıl deneyimlendiğini anlamayı amaçlamaktadır</Text><BeginOffset>598</BeginOffset><EndOffset>699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg1-as-goal" type="IMPLICIT" inserted="bu amaçla">
    <Conn/>
    <Arg1><Span><Text>Elinizdeki çalışma, bu dönüşümün çalışanlar tarafından nasıl deneyimlendiğini anlamayı amaçlamaktadır</Text><BeginOffset>598</BeginOffset><EndOffset>699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırma kapsamında, büyük bir sanayi kentinin iki ilçesinde toplam kırk dört kişiyle derinlemesine görüşme yapılmıştır</Text><BeginOffset>701</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Araştırma kapsamında, büyük bir sanayi kentinin iki ilçesinde toplam kırk dört kişiyle derinlemesine görüşme yapılmıştır</Text><BeginOffset>701</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılımcıların on dokuzu eski tip apartmanlarda, yirmi beşi güvenlikli sitelerde çalışmaktadır</Text><BeginOffset>823</BeginOffset><EndOffset>917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Katılımcıların on dokuzu eski tip apartmanlarda, yirmi beşi güvenlikli sitelerde çalışmaktadır</Text><BeginOffset>823</BeginOffset><EndOffset>917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Site yönetimleri mesai saatlerinde görüşmeye izin vermediği için ikinci gruba ancak hemşehri dernekleri aracılığıyla ulaşılabilmiştir</Text><BeginOffset>919</BeginOffset><EndOffset>1052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>979</BeginOffset><EndOffset>983</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci gruba ancak hemşehri dernekleri aracılığıyla ulaşılabilmiştir</Text><BeginOffset>984</BeginOffset><EndOffset>1052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Site yönetimleri mesai saatlerinde görüşmeye izin vermediği</Text><BeginOffset>919</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Site yönetimleri mesai saatlerinde görüşmeye izin vermediği için ikinci gruba ancak hemşehri dernekleri aracılığıyla ulaşılabilmiştir</Text><BeginOffset>919</BeginOffset><EndOffset>1052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüşmeler katılımcıların onayı alınarak kaydedilmiş, daha sonra yazıya dökülüp temalarına göre kodlanmıştır</Text><BeginOffset>1054</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alınarak</Text><BeginOffset>1086</BeginOffset><EndOffset>1094</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydedilmiş</Text><BeginOffset>1095</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>katılımcıların onayı alınarak</Text><BeginOffset>1065</BeginOffset><EndOffset>1094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>daha sonra</Text><BeginOffset>1108</BeginOffset><EndOffset>1118</EndOffset></Span></Conn>
    <Arg1><Span><Text>Görüşmeler katılımcıların onayı alınarak kaydedilmiş</Text><BeginOffset>1054</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazıya dökülüp temalarına göre kodlanmıştır</Text><BeginOffset>1119</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dökülüp</Text><BeginOffset>1126</BeginOffset><EndOffset>1133</EndOffset></Span></Conn>
    <Arg1><Span><Text>temalarına göre kodlanmıştır</Text><BeginOffset>1134</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha sonra yazıya dökülüp</Text><BeginOffset>1108</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Görüşmeler katılımcıların onayı alınarak kaydedilmiş, daha sonra yazıya dökülüp temalarına göre kodlanmıştır</Text><BeginOffset>1054</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimlikleri korumak amacıyla metinde takma adlar kullanılmıştır</Text><BeginOffset>1164</BeginOffset><EndOffset>1226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1183</BeginOffset><EndOffset>1191</EndOffset></Span></Conn>
    <Arg1><Span><Text>metinde takma adlar kullanılmıştır</Text><BeginOffset>1192</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimlikleri korumak</Text><BeginOffset>1164</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kimlikleri korumak amacıyla metinde takma adlar kullanılmıştır</Text><BeginOffset>1164</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneklem temsil edici değildir; dolayısıyla bulguların ülke geneline yayılmasında ihtiyatlı olunmalıdır</Text><BeginOffset>1228</BeginOffset><EndOffset>1331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>1260</BeginOffset><EndOffset>1271</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneklem temsil edici değildir</Text><BeginOffset>1228</BeginOffset><EndOffset>1258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulguların ülke geneline yayılmasında ihtiyatlı olunmalıdır</Text><BeginOffset>1272</BeginOffset><EndOffset>1331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Örneklem temsil edici değildir; dolayısıyla bulguların ülke geneline yayılmasında ihtiyatlı olunmalıdır</Text><BeginOffset>1228</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bulgu, çalışma süresinin sınırlarıyla ilgilidir</Text><BeginOffset>1333</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk bulgu, çalışma süresinin sınırlarıyla ilgilidir</Text><BeginOffset>1333</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Apartman kapıcıları için iş ile özel yaşam arasında bir çizgi çekmek olanaksızdır</Text><BeginOffset>1386</BeginOffset><EndOffset>1467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Apartman kapıcıları için iş ile özel yaşam arasında bir çizgi çekmek olanaksızdır</Text><BeginOffset>1386</BeginOffset><EndOffset>1467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı kombisi bozulan ya da anahtarını içeride unutan her sakin, bodrumdaki zili çalma hakkını kendinde görmektedir</Text><BeginOffset>1469</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1497</BeginOffset><EndOffset>1502</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı kombisi bozulan</Text><BeginOffset>1469</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anahtarını içeride unutan</Text><BeginOffset>1503</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>1592</BeginOffset><EndOffset>1596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı kombisi bozulan ya da anahtarını içeride unutan her sakin, bodrumdaki zili çalma hakkını kendinde görmektedir</Text><BeginOffset>1469</BeginOffset><EndOffset>1590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıcının eşi ve çocukları, hiçbir sözleşmede adları geçmediği halde, işin doğal bir parçası sayılmaktadır</Text><BeginOffset>1597</BeginOffset><EndOffset>1703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1660</BeginOffset><EndOffset>1665</EndOffset></Span></Conn>
    <Arg1><Span><Text>işin doğal bir parçası sayılmaktadır</Text><BeginOffset>1667</BeginOffset><EndOffset>1703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir sözleşmede adları geçmediği</Text><BeginOffset>1625</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Keza kapıcının eşi ve çocukları, hiçbir sözleşmede adları geçmediği halde, işin doğal bir parçası sayılmaktadır</Text><BeginOffset>1592</BeginOffset><EndOffset>1703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi altı yıldır aynı binada çalışan Satılmış, durumu şöyle özetlemiştir: "Bir maaş veriyorlar, dört kişi çalışıyoruz</Text><BeginOffset>1705</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir maaş veriyorlar</Text><BeginOffset>1781</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört kişi çalışıyoruz</Text><BeginOffset>1802</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bir maaş veriyorlar, dört kişi çalışıyoruz</Text><BeginOffset>1781</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köye cenazeye gitsem bile yerime oğlanı bırakırım</Text><BeginOffset>1825</BeginOffset><EndOffset>1874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gitsem bile</Text><BeginOffset>1839</BeginOffset><EndOffset>1850</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerime oğlanı bırakırım</Text><BeginOffset>1851</BeginOffset><EndOffset>1874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köye cenazeye gitsem</Text><BeginOffset>1825</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1897</BeginOffset><EndOffset>1900</EndOffset></Span></Conn>
    <Arg1><Span><Text>Apartman kapıcıları için iş ile özel yaşam arasında bir çizgi çekmek olanaksızdır. Gece yarısı kombisi bozulan ya da anahtarını içeride unutan her sakin, bodrumdaki zili çalma hakkını kendinde görmektedir. Keza kapıcının eşi ve çocukları, hiçbir sözleşmede adları geçmediği halde, işin doğal bir parçası sayılmaktadır. Yirmi altı yıldır aynı binada çalışan Satılmış, durumu şöyle özetlemiştir: "Bir maaş veriyorlar, dört kişi çalışıyoruz. Köye cenazeye gitsem bile yerime oğlanı bırakırım</Text><BeginOffset>1386</BeginOffset><EndOffset>1874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Site görevlilerinin</Text><BeginOffset>1877</BeginOffset><EndOffset>1896</EndOffset></Span><Span><Text>giriş çıkışı kartla kaydedilmekte ve haftalık izinleri düzenli olarak kullandırılmaktadır</Text><BeginOffset>1901</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1935</BeginOffset><EndOffset>1937</EndOffset></Span></Conn>
    <Arg1><Span><Text>Site görevlilerinin ise giriş çıkışı kartla kaydedilmekte</Text><BeginOffset>1877</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftalık izinleri düzenli olarak kullandırılmaktadır</Text><BeginOffset>1938</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Site görevlilerinin ise giriş çıkışı kartla kaydedilmekte ve haftalık izinleri düzenli olarak kullandırılmaktadır</Text><BeginOffset>1877</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tabloya bakıldığında site çalışanlarının işlerinden daha hoşnut olması beklenir</Text><BeginOffset>1992</BeginOffset><EndOffset>2074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakıldığında</Text><BeginOffset>2003</BeginOffset><EndOffset>2015</EndOffset></Span></Conn>
    <Arg1><Span><Text>site çalışanlarının işlerinden daha hoşnut olması beklenir</Text><BeginOffset>2016</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tabloya bakıldığında</Text><BeginOffset>1992</BeginOffset><EndOffset>2015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2076</BeginOffset><EndOffset>2081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu tabloya bakıldığında site çalışanlarının işlerinden daha hoşnut olması beklenir</Text><BeginOffset>1992</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görüşmeler bu beklentiyi doğrulamamıştır</Text><BeginOffset>2082</BeginOffset><EndOffset>2122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ancak görüşmeler bu beklentiyi doğrulamamıştır</Text><BeginOffset>2076</BeginOffset><EndOffset>2122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirket, sakinlerle yakınlık kurmasınlar diye personelini birkaç ayda bir başka bloklara kaydırmaktadır. Bunun sonucunda görevli, her gün çöpünü aldığı insanlar için adı olmayan bir üniformaya dönüşmektedir</Text><BeginOffset>2124</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2164</BeginOffset><EndOffset>2168</EndOffset></Span></Conn>
    <Arg1><Span><Text>personelini birkaç ayda bir başka bloklara kaydırmaktadır</Text><BeginOffset>2169</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sakinlerle yakınlık kurmasınlar</Text><BeginOffset>2132</BeginOffset><EndOffset>2163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>2228</BeginOffset><EndOffset>2243</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şirket, sakinlerle yakınlık kurmasınlar diye personelini birkaç ayda bir başka bloklara kaydırmaktadır</Text><BeginOffset>2124</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görevli, her gün çöpünü aldığı insanlar için adı olmayan bir üniformaya dönüşmektedir</Text><BeginOffset>2244</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda görevli, her gün çöpünü aldığı insanlar için adı olmayan bir üniformaya dönüşmektedir</Text><BeginOffset>2228</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her iki işte de çalışmış olan Gülizar'ın sözleri bu bakımdan çarpıcıdır: "Eskiden çok ezilirdik ama hastalanınca bir tas çorba getiren olurdu</Text><BeginOffset>2331</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2427</BeginOffset><EndOffset>2430</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden çok ezilirdik</Text><BeginOffset>2405</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalanınca bir tas çorba getiren olurdu</Text><BeginOffset>2431</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hastalanınca</Text><BeginOffset>2431</BeginOffset><EndOffset>2443</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tas çorba getiren olurdu</Text><BeginOffset>2444</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama hastalanınca</Text><BeginOffset>2427</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Eskiden çok ezilirdik ama hastalanınca bir tas çorba getiren olurdu</Text><BeginOffset>2405</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada kimse bağırmıyor</Text><BeginOffset>2474</BeginOffset><EndOffset>2497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2514</BeginOffset><EndOffset>2516</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burada kimse bağırmıyor</Text><BeginOffset>2474</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse günaydın</Text><BeginOffset>2499</BeginOffset><EndOffset>2513</EndOffset></Span><Span><Text>demiyor</Text><BeginOffset>2517</BeginOffset><EndOffset>2524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2527</BeginOffset><EndOffset>2544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden çok ezilirdik ama hastalanınca bir tas çorba getiren olurdu. Burada kimse bağırmıyor. Kimse günaydın da demiyor</Text><BeginOffset>2405</BeginOffset><EndOffset>2524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kişisel bağımlılıktan kurtulmanın bedeli, tanınma duygusunun yitirilmesi olmuştur</Text><BeginOffset>2545</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle kişisel bağımlılıktan kurtulmanın bedeli, tanınma duygusunun yitirilmesi olmuştur</Text><BeginOffset>2527</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci bulgu kuşaklar arası hareketliliğe ilişkindir</Text><BeginOffset>2628</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci bulgu kuşaklar arası hareketliliğe ilişkindir</Text><BeginOffset>2628</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kent merkezinde kira ödemeden oturan kapıcı aileleri, çocuklarını orta sınıfın gittiği okullara gönderebilmiştir</Text><BeginOffset>2682</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ödemeden</Text><BeginOffset>2703</BeginOffset><EndOffset>2711</EndOffset></Span></Conn>
    <Arg1><Span><Text>oturan kapıcı aileleri, çocuklarını orta sınıfın gittiği okullara gönderebilmiştir</Text><BeginOffset>2712</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kent merkezinde kira ödemeden</Text><BeginOffset>2682</BeginOffset><EndOffset>2711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Kent merkezinde kira ödemeden oturan kapıcı aileleri, çocuklarını orta sınıfın gittiği okullara gönderebilmiştir</Text><BeginOffset>2682</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çocuklar, sınıf arkadaşlarından adreslerini saklamak zorunda kalsalar da iyi bir eğitimden ve komşuların sağladığı bağlantılardan yararlanmışlardır</Text><BeginOffset>2796</BeginOffset><EndOffset>2946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>kalsalar da</Text><BeginOffset>2860</BeginOffset><EndOffset>2871</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi bir eğitimden ve komşuların sağladığı bağlantılardan yararlanmışlardır</Text><BeginOffset>2872</BeginOffset><EndOffset>2946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınıf arkadaşlarından adreslerini saklamak zorunda kalsalar</Text><BeginOffset>2809</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Gerçekten de</Text><BeginOffset>2948</BeginOffset><EndOffset>2960</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çocuklar, sınıf arkadaşlarından adreslerini saklamak zorunda kalsalar da iyi bir eğitimden ve komşuların sağladığı bağlantılardan yararlanmışlardır</Text><BeginOffset>2796</BeginOffset><EndOffset>2946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu gruptaki otuz bir yetişkin çocuğun on sekizi üniversite mezunudur</Text><BeginOffset>2961</BeginOffset><EndOffset>3029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kent merkezinde kira ödemeden oturan kapıcı aileleri, çocuklarını orta sınıfın gittiği okullara gönderebilmiştir. Bu çocuklar, sınıf arkadaşlarından adreslerini saklamak zorunda kalsalar da iyi bir eğitimden ve komşuların sağladığı bağlantılardan yararlanmışlardır. Gerçekten de bu gruptaki otuz bir yetişkin çocuğun on sekizi üniversite mezunudur</Text><BeginOffset>2682</BeginOffset><EndOffset>3029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Site görevlileri benzer bir olanaktan yoksundur</Text><BeginOffset>3031</BeginOffset><EndOffset>3078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Site görevlileri benzer bir olanaktan yoksundur</Text><BeginOffset>3031</BeginOffset><EndOffset>3078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ücretlerinin yarıya yakını, okulları kalabalık ve ulaşımı güç çeper mahallelerdeki evlerinin kirasına gitmektedir</Text><BeginOffset>3080</BeginOffset><EndOffset>3193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ücretlerinin yarıya yakını, okulları kalabalık ve ulaşımı güç çeper mahallelerdeki evlerinin kirasına gitmektedir</Text><BeginOffset>3080</BeginOffset><EndOffset>3193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü olarak, iki grubun haksızlık karşısında başvurduğu yollar birbirinden ayrılmaktadır</Text><BeginOffset>3195</BeginOffset><EndOffset>3285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçüncü olarak, iki grubun haksızlık karşısında başvurduğu yollar birbirinden ayrılmaktadır</Text><BeginOffset>3195</BeginOffset><EndOffset>3285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıcılar sorunlarını, yönetici üzerinde sözü geçen yaşlı bir kat malikini araya koyarak çözmeye çalışmaktadır. İşle birlikte evi de yitirme korkusu, açık bir çatışmayı bu grup için neredeyse düşünülemez kılmaktadır. Site görevlileri arasında dava açmak ve resmî şikâyet hatlarını aramak çok daha yaygındır</Text><BeginOffset>3287</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koyarak</Text><BeginOffset>3368</BeginOffset><EndOffset>3375</EndOffset></Span></Conn>
    <Arg1><Span><Text>çözmeye çalışmaktadır</Text><BeginOffset>3376</BeginOffset><EndOffset>3397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sorunlarını, yönetici üzerinde sözü geçen yaşlı bir kat malikini araya koyarak</Text><BeginOffset>3297</BeginOffset><EndOffset>3375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kapıcılar sorunlarını, yönetici üzerinde sözü geçen yaşlı bir kat malikini araya koyarak çözmeye çalışmaktadır</Text><BeginOffset>3287</BeginOffset><EndOffset>3397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşle birlikte evi de yitirme korkusu, açık bir çatışmayı bu grup için neredeyse düşünülemez kılmaktadır</Text><BeginOffset>3399</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kapıcılar sorunlarını, yönetici üzerinde sözü geçen yaşlı bir kat malikini araya koyarak çözmeye çalışmaktadır. İşle birlikte evi de yitirme korkusu, açık bir çatışmayı bu grup için neredeyse düşünülemez kılmaktadır</Text><BeginOffset>3287</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Site görevlileri arasında dava açmak ve resmî şikâyet hatlarını aramak çok daha yaygındır</Text><BeginOffset>3504</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3541</BeginOffset><EndOffset>3543</EndOffset></Span></Conn>
    <Arg1><Span><Text>Site görevlileri arasında dava açmak</Text><BeginOffset>3504</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resmî şikâyet hatlarını aramak</Text><BeginOffset>3544</BeginOffset><EndOffset>3574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Site görevlileri arasında dava açmak ve resmî şikâyet hatlarını aramak çok daha yaygındır</Text><BeginOffset>3504</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılımcılardan yedisi, ödenmeyen fazla mesai ücretleri nedeniyle eski işvereniyle mahkemelik olduğunu belirtmiştir</Text><BeginOffset>3595</BeginOffset><EndOffset>3710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Katılımcılardan yedisi, ödenmeyen fazla mesai ücretleri nedeniyle eski işvereniyle mahkemelik olduğunu belirtmiştir</Text><BeginOffset>3595</BeginOffset><EndOffset>3710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sendika üyeliğine her iki grupta da rastlanmamıştır</Text><BeginOffset>3712</BeginOffset><EndOffset>3763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Sendika üyeliğine her iki grupta da rastlanmamıştır</Text><BeginOffset>3712</BeginOffset><EndOffset>3763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bunlardan eski düzenin özlenmesi gerektiği sonucu çıkarılmamalıdır</Text><BeginOffset>3765</BeginOffset><EndOffset>3837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bütün bunlardan eski düzenin özlenmesi gerektiği sonucu çıkarılmamalıdır</Text><BeginOffset>3765</BeginOffset><EndOffset>3837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O düzenin sıcaklığı, keyfiliğinden ve aşağılayıcılığından ayrı düşünülemez</Text><BeginOffset>3839</BeginOffset><EndOffset>3913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Bununla birlikte</Text><BeginOffset>3915</BeginOffset><EndOffset>3931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün bunlardan eski düzenin özlenmesi gerektiği sonucu çıkarılmamalıdır. O düzenin sıcaklığı, keyfiliğinden ve aşağılayıcılığından ayrı düşünülemez</Text><BeginOffset>3765</BeginOffset><EndOffset>3913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulgularımız, bir işin kurallara bağlanmasının onu kendiliğinden iyi bir iş yapmadığını göstermektedir</Text><BeginOffset>3932</BeginOffset><EndOffset>4034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bununla birlikte bulgularımız, bir işin kurallara bağlanmasının onu kendiliğinden iyi bir iş yapmadığını göstermektedir</Text><BeginOffset>3915</BeginOffset><EndOffset>4034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışanlar sadece düzenli ücret istemekle kalmıyor, aynı zamanda emeklerinin görülmesini talep ediyorlar</Text><BeginOffset>4036</BeginOffset><EndOffset>4140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>4088</BeginOffset><EndOffset>4100</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çalışanlar sadece düzenli ücret istemekle kalmıyor</Text><BeginOffset>4036</BeginOffset><EndOffset>4086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>emeklerinin görülmesini talep ediyorlar</Text><BeginOffset>4101</BeginOffset><EndOffset>4140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çalışanlar sadece düzenli ücret istemekle kalmıyor, aynı zamanda emeklerinin görülmesini talep ediyorlar</Text><BeginOffset>4036</BeginOffset><EndOffset>4140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelecekteki araştırmaların site sakinlerinin ve şirket yöneticilerinin bakış açısını da kapsaması ve farklı büyüklükteki kentleri karşılaştırması yararlı olacaktır</Text><BeginOffset>4142</BeginOffset><EndOffset>4305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4240</BeginOffset><EndOffset>4242</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gelecekteki araştırmaların site sakinlerinin ve şirket yöneticilerinin bakış açısını da kapsaması</Text><BeginOffset>4142</BeginOffset><EndOffset>4239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farklı büyüklükteki kentleri karşılaştırması</Text><BeginOffset>4243</BeginOffset><EndOffset>4287</EndOffset></Span></Arg2>
  </Relation>
</Document>
