<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bursa'nın eski bir mahallesinde, üst katı çökmeye yüz tutmuş ahşap bir evin zemininde, her cumartesi öğleden sonra perdeler sıkıca kapatılıyor</Text><BeginOffset>23</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Minderlere dizilen otuz kadar çocuk, karanlık basar basmaz susuyor</Text><BeginOffset>167</BeginOffset><EndOffset>233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>basar basmaz</Text><BeginOffset>213</BeginOffset><EndOffset>225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Minderlere dizilen otuz kadar çocuk</Text><BeginOffset>167</BeginOffset><EndOffset>202</EndOffset></Span><Span><Text>susuyor</Text><BeginOffset>226</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karanlık basar basmaz</Text><BeginOffset>204</BeginOffset><EndOffset>225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Derken</Text><BeginOffset>235</BeginOffset><EndOffset>241</EndOffset></Span></Conn>
    <Arg1><Span><Text>Minderlere dizilen otuz kadar çocuk, karanlık basar basmaz susuyor</Text><BeginOffset>167</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamış düdüğün cırlak sesi duyuluyor ve bir metrelik patiskanın arkasında sarı bir ışık yanıyor</Text><BeginOffset>242</BeginOffset><EndOffset>336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>278</BeginOffset><EndOffset>280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Derken kamış düdüğün cırlak sesi duyuluyor</Text><BeginOffset>235</BeginOffset><EndOffset>277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir metrelik patiskanın arkasında sarı bir ışık yanıyor</Text><BeginOffset>281</BeginOffset><EndOffset>336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Derken kamış düdüğün cırlak sesi duyuluyor ve bir metrelik patiskanın arkasında sarı bir ışık yanıyor</Text><BeginOffset>235</BeginOffset><EndOffset>336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ceplerindeki telefonda dünyanın bütün çizgi filmlerini taşıyan bu çocuklar, kırk beş dakika boyunca iki deri parçasının kavgasını ağızları açık seyrediyor</Text><BeginOffset>338</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ceplerindeki telefonda dünyanın bütün çizgi filmlerini taşıyan bu çocuklar, kırk beş dakika boyunca iki deri parçasının kavgasını ağızları açık seyrediyor</Text><BeginOffset>338</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Perdenin ardındaki adam, kırk yıldır Karagöz oynatan emekli bir tapu memuru</Text><BeginOffset>494</BeginOffset><EndOffset>569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Perdenin ardındaki adam, kırk yıldır Karagöz oynatan emekli bir tapu memuru</Text><BeginOffset>494</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adının yazılmasını istemediği için ona mahallelinin yaptığı gibi yalnızca Usta diyeceğiz</Text><BeginOffset>571</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>601</BeginOffset><EndOffset>605</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona mahallelinin yaptığı gibi yalnızca Usta diyeceğiz</Text><BeginOffset>606</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adının yazılmasını istemediği</Text><BeginOffset>571</BeginOffset><EndOffset>600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>631</BeginOffset><EndOffset>635</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona</Text><BeginOffset>606</BeginOffset><EndOffset>609</EndOffset></Span><Span><Text>yalnızca Usta diyeceğiz</Text><BeginOffset>636</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mahallelinin yaptığı</Text><BeginOffset>610</BeginOffset><EndOffset>630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adının yazılmasını istemediği için ona mahallelinin yaptığı gibi yalnızca Usta diyeceğiz</Text><BeginOffset>571</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölge oyununun Anadolu'ya nereden geldiği tartışmalı</Text><BeginOffset>661</BeginOffset><EndOffset>713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gölge oyununun Anadolu'ya nereden geldiği tartışmalı</Text><BeginOffset>661</BeginOffset><EndOffset>713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halk arasındaki rivayet, şakalarıyla bir cami inşaatını geciktirip canlarından olan iki işçiden söz ediyor. Araştırmacıların çoğu ise oyunun on altıncı yüzyılda Mısır'dan getirildiği görüşünde</Text><BeginOffset>715</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>geciktirip</Text><BeginOffset>771</BeginOffset><EndOffset>781</EndOffset></Span></Conn>
    <Arg1><Span><Text>canlarından olan</Text><BeginOffset>782</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şakalarıyla bir cami inşaatını geciktirip</Text><BeginOffset>740</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>845</BeginOffset><EndOffset>848</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halk arasındaki rivayet, şakalarıyla bir cami inşaatını geciktirip canlarından olan iki işçiden söz ediyor</Text><BeginOffset>715</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırmacıların çoğu</Text><BeginOffset>823</BeginOffset><EndOffset>844</EndOffset></Span><Span><Text>oyunun on altıncı yüzyılda Mısır'dan getirildiği görüşünde</Text><BeginOffset>849</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Araştırmacıların çoğu ise oyunun on altıncı yüzyılda Mısır'dan getirildiği görüşünde</Text><BeginOffset>823</BeginOffset><EndOffset>907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökeni ne olursa olsun, perdenin yüzyıllar boyunca bir çocuk eğlencesi olmadığı kesin</Text><BeginOffset>909</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olursa olsun</Text><BeginOffset>919</BeginOffset><EndOffset>931</EndOffset></Span></Conn>
    <Arg1><Span><Text>perdenin yüzyıllar boyunca bir çocuk eğlencesi olmadığı kesin</Text><BeginOffset>933</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kökeni ne olursa olsun</Text><BeginOffset>909</BeginOffset><EndOffset>931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>996</BeginOffset><EndOffset>1002</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kökeni ne olursa olsun, perdenin yüzyıllar boyunca bir çocuk eğlencesi olmadığı kesin</Text><BeginOffset>909</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kahvehanelerde yetişkinlere oynanan, ağzı hayli bozuk bir siyasi mizah türüydü</Text><BeginOffset>1004</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Aksine, kahvehanelerde yetişkinlere oynanan, ağzı hayli bozuk bir siyasi mizah türüydü</Text><BeginOffset>996</BeginOffset><EndOffset>1082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüşvet alan kadı da, beceriksiz paşa da o ışığın önünden geçerdi</Text><BeginOffset>1084</BeginOffset><EndOffset>1148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>1150</BeginOffset><EndOffset>1159</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aksine, kahvehanelerde yetişkinlere oynanan, ağzı hayli bozuk bir siyasi mizah türüydü. Rüşvet alan kadı da, beceriksiz paşa da o ışığın önünden geçerdi</Text><BeginOffset>996</BeginOffset><EndOffset>1148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önce sansür oyunun dilini kesti, ardından sinema seyircisini elinden aldı</Text><BeginOffset>1160</BeginOffset><EndOffset>1233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1160</BeginOffset><EndOffset>1164</EndOffset></Span><Span><Text>ardından</Text><BeginOffset>1193</BeginOffset><EndOffset>1201</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne var ki</Text><BeginOffset>1150</BeginOffset><EndOffset>1159</EndOffset></Span><Span><Text>sansür oyunun dilini kesti</Text><BeginOffset>1165</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sinema seyircisini elinden aldı</Text><BeginOffset>1202</BeginOffset><EndOffset>1233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>1235</BeginOffset><EndOffset>1242</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne var ki önce sansür oyunun dilini kesti, ardından sinema seyircisini elinden aldı</Text><BeginOffset>1150</BeginOffset><EndOffset>1233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koca bir gelenek, ramazan aylarında alışveriş merkezlerinde hatırlanan bir süse dönüştü</Text><BeginOffset>1243</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuçta koca bir gelenek, ramazan aylarında alışveriş merkezlerinde hatırlanan bir süse dönüştü</Text><BeginOffset>1235</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta, tasvir denen figürlerini kendisi yapıyor</Text><BeginOffset>1332</BeginOffset><EndOffset>1378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Usta, tasvir denen figürlerini kendisi yapıyor</Text><BeginOffset>1332</BeginOffset><EndOffset>1378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deve derisi bulmak güçleştiğinden son yıllarda danayla yetiniyor</Text><BeginOffset>1380</BeginOffset><EndOffset>1444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>güçleştiğinden</Text><BeginOffset>1399</BeginOffset><EndOffset>1413</EndOffset></Span></Conn>
    <Arg1><Span><Text>son yıllarda danayla yetiniyor</Text><BeginOffset>1414</BeginOffset><EndOffset>1444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deve derisi bulmak güçleştiğinden</Text><BeginOffset>1380</BeginOffset><EndOffset>1413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Deve derisi bulmak güçleştiğinden son yıllarda danayla yetiniyor</Text><BeginOffset>1380</BeginOffset><EndOffset>1444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deriyi ışığı geçirecek kadar incelttikten sonra kalıbı üstüne çiziyor ve nevregan adlı küçük bıçaklarla yüzlerce delik açıyor</Text><BeginOffset>1446</BeginOffset><EndOffset>1571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1488</BeginOffset><EndOffset>1493</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalıbı üstüne çiziyor ve nevregan adlı küçük bıçaklarla yüzlerce delik açıyor</Text><BeginOffset>1494</BeginOffset><EndOffset>1571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deriyi ışığı geçirecek kadar incelttikten</Text><BeginOffset>1446</BeginOffset><EndOffset>1487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1516</BeginOffset><EndOffset>1518</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalıbı üstüne çiziyor</Text><BeginOffset>1494</BeginOffset><EndOffset>1515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nevregan adlı küçük bıçaklarla yüzlerce delik açıyor</Text><BeginOffset>1519</BeginOffset><EndOffset>1571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Deriyi ışığı geçirecek kadar incelttikten sonra kalıbı üstüne çiziyor ve nevregan adlı küçük bıçaklarla yüzlerce delik açıyor</Text><BeginOffset>1446</BeginOffset><EndOffset>1571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Renkleri kök boyadan, ceviz kabuğundan, soğan zarından elde ediyor</Text><BeginOffset>1573</BeginOffset><EndOffset>1639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Renkleri kök boyadan, ceviz kabuğundan, soğan zarından elde ediyor</Text><BeginOffset>1573</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hazır mürekkep daha parlak durmasına karşın birkaç yılda soluyormuş</Text><BeginOffset>1641</BeginOffset><EndOffset>1708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>karşın</Text><BeginOffset>1678</BeginOffset><EndOffset>1684</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç yılda soluyormuş</Text><BeginOffset>1685</BeginOffset><EndOffset>1708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha parlak durmasına</Text><BeginOffset>1656</BeginOffset><EndOffset>1677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Deriyi ışığı geçirecek kadar incelttikten sonra kalıbı üstüne çiziyor ve nevregan adlı küçük bıçaklarla yüzlerce delik açıyor. Renkleri kök boyadan, ceviz kabuğundan, soğan zarından elde ediyor. Hazır mürekkep daha parlak durmasına karşın birkaç yılda soluyormuş</Text><BeginOffset>1446</BeginOffset><EndOffset>1708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir figür aşağı yukarı bir haftasını alıyor</Text><BeginOffset>1710</BeginOffset><EndOffset>1757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tek bir figür aşağı yukarı bir haftasını alıyor</Text><BeginOffset>1710</BeginOffset><EndOffset>1757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sandığında, kendi ustasından kalanlarla birlikte iki yüz on tasvir var</Text><BeginOffset>1759</BeginOffset><EndOffset>1829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sandığında, kendi ustasından kalanlarla birlikte iki yüz on tasvir var</Text><BeginOffset>1759</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En yenileri bir motosikletli kurye ile durmadan kendi fotoğrafını çeken bir gelin</Text><BeginOffset>1831</BeginOffset><EndOffset>1912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>En yenileri bir motosikletli kurye ile durmadan kendi fotoğrafını çeken bir gelin</Text><BeginOffset>1831</BeginOffset><EndOffset>1912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallede kim varsa perdede de o olacak," diyor, "yoksa burası müze olur</Text><BeginOffset>1915</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>1929</BeginOffset><EndOffset>1934</EndOffset></Span></Conn>
    <Arg1><Span><Text>perdede de o olacak</Text><BeginOffset>1935</BeginOffset><EndOffset>1954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallede kim varsa</Text><BeginOffset>1915</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>1965</BeginOffset><EndOffset>1970</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mahallede kim varsa perdede de o olacak</Text><BeginOffset>1915</BeginOffset><EndOffset>1954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burası müze olur</Text><BeginOffset>1971</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mahallede kim varsa perdede de o olacak," diyor, "yoksa burası müze olur</Text><BeginOffset>1915</BeginOffset><EndOffset>1987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin asıl güçlüğü ellerde değil, gırtlakta</Text><BeginOffset>1990</BeginOffset><EndOffset>2032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İşin asıl güçlüğü ellerde değil, gırtlakta</Text><BeginOffset>1990</BeginOffset><EndOffset>2032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayali hem bütün tipleri tek başına konuşturuyor hem de şarkılarını söylüyor</Text><BeginOffset>2034</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>2041</BeginOffset><EndOffset>2044</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>2083</BeginOffset><EndOffset>2089</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayali</Text><BeginOffset>2034</BeginOffset><EndOffset>2040</EndOffset></Span><Span><Text>bütün tipleri tek başına konuşturuyor</Text><BeginOffset>2045</BeginOffset><EndOffset>2082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şarkılarını söylüyor</Text><BeginOffset>2090</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Hayali hem bütün tipleri tek başına konuşturuyor hem de şarkılarını söylüyor</Text><BeginOffset>2034</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ezberlenecek bir metin de yok</Text><BeginOffset>2112</BeginOffset><EndOffset>2141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ezberlenecek bir metin de yok</Text><BeginOffset>2112</BeginOffset><EndOffset>2141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oyunun yalnızca iskeleti belli olduğundan gerisi o günkü seyirciye göre uyduruluyor</Text><BeginOffset>2143</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2174</BeginOffset><EndOffset>2184</EndOffset></Span></Conn>
    <Arg1><Span><Text>gerisi o günkü seyirciye göre uyduruluyor</Text><BeginOffset>2185</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oyunun yalnızca iskeleti belli olduğundan</Text><BeginOffset>2143</BeginOffset><EndOffset>2184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>2228</BeginOffset><EndOffset>2235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oyunun yalnızca iskeleti belli olduğundan gerisi o günkü seyirciye göre uyduruluyor</Text><BeginOffset>2143</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim izlediğimiz temsilde ön sıradan bir çocuğun hapşırması, on dakikalık bir doktor sahnesine yol açtı</Text><BeginOffset>2236</BeginOffset><EndOffset>2340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Nitekim bizim izlediğimiz temsilde ön sıradan bir çocuğun hapşırması, on dakikalık bir doktor sahnesine yol açtı</Text><BeginOffset>2228</BeginOffset><EndOffset>2340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta seyirciyi göremediği halde salonda kimin sıkıldığını minderlerin hışırtısından anlıyor</Text><BeginOffset>2342</BeginOffset><EndOffset>2433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2368</BeginOffset><EndOffset>2373</EndOffset></Span></Conn>
    <Arg1><Span><Text>salonda kimin sıkıldığını minderlerin hışırtısından anlıyor</Text><BeginOffset>2374</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seyirciyi göremediği</Text><BeginOffset>2347</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2435</BeginOffset><EndOffset>2440</EndOffset></Span></Conn>
    <Arg1><Span><Text>Usta seyirciyi göremediği halde salonda kimin sıkıldığını minderlerin hışırtısından anlıyor</Text><BeginOffset>2342</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perdenin öbür yanında ikinci bir çift kulağı var</Text><BeginOffset>2441</BeginOffset><EndOffset>2489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sanki perdenin öbür yanında ikinci bir çift kulağı var</Text><BeginOffset>2435</BeginOffset><EndOffset>2489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun kitaptan öğrenilemeyeceğini, insanın yıllarca bir ustanın dirseği dibinde tef çalması gerektiğini söylüyor</Text><BeginOffset>2491</BeginOffset><EndOffset>2603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bunun kitaptan öğrenilemeyeceğini, insanın yıllarca bir ustanın dirseği dibinde tef çalması gerektiğini söylüyor</Text><BeginOffset>2491</BeginOffset><EndOffset>2603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dirseğin dibi uzun süre boş kalmış</Text><BeginOffset>2605</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O dirseğin dibi uzun süre boş kalmış</Text><BeginOffset>2605</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelen gençler, işin karın doyurmadığını anlayınca birer birer dağılmış</Text><BeginOffset>2643</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>anlayınca</Text><BeginOffset>2683</BeginOffset><EndOffset>2692</EndOffset></Span></Conn>
    <Arg1><Span><Text>birer birer dağılmış</Text><BeginOffset>2693</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin karın doyurmadığını anlayınca</Text><BeginOffset>2658</BeginOffset><EndOffset>2692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Gelen gençler, işin karın doyurmadığını anlayınca birer birer dağılmış</Text><BeginOffset>2643</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta sandığını bir müzeye bağışlamaya hazırlandığı sırada kapıyı iki kız kardeş çalmış</Text><BeginOffset>2715</BeginOffset><EndOffset>2801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>2766</BeginOffset><EndOffset>2772</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıyı iki kız kardeş çalmış</Text><BeginOffset>2773</BeginOffset><EndOffset>2801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta sandığını bir müzeye bağışlamaya hazırlandığı</Text><BeginOffset>2715</BeginOffset><EndOffset>2765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Usta sandığını bir müzeye bağışlamaya hazırlandığı sırada kapıyı iki kız kardeş çalmış</Text><BeginOffset>2715</BeginOffset><EndOffset>2801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyüğü bilgisayar mühendisi, küçüğü ise lise öğrencisi</Text><BeginOffset>2803</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2839</BeginOffset><EndOffset>2842</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyüğü bilgisayar mühendisi</Text><BeginOffset>2803</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçüğü</Text><BeginOffset>2832</BeginOffset><EndOffset>2838</EndOffset></Span><Span><Text>lise öğrencisi</Text><BeginOffset>2843</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyüğü bilgisayar mühendisi, küçüğü ise lise öğrencisi</Text><BeginOffset>2803</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın sesinden Karagöz çıkmayacağını düşünen Usta onları iki kez geri çevirmiş</Text><BeginOffset>2859</BeginOffset><EndOffset>2937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kadın sesinden Karagöz çıkmayacağını düşünen Usta onları iki kez geri çevirmiş</Text><BeginOffset>2859</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük kardeşin kapının arkasından kendisini taklit etmesi üzerine fikrini değiştirmiş</Text><BeginOffset>2939</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>2997</BeginOffset><EndOffset>3004</EndOffset></Span></Conn>
    <Arg1><Span><Text>fikrini değiştirmiş</Text><BeginOffset>3005</BeginOffset><EndOffset>3024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük kardeşin kapının arkasından kendisini taklit etmesi</Text><BeginOffset>2939</BeginOffset><EndOffset>2996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Küçük kardeşin kapının arkasından kendisini taklit etmesi üzerine fikrini değiştirmiş</Text><BeginOffset>2939</BeginOffset><EndOffset>3024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öksürüğüme kadar almıştı," diye anlatıyor</Text><BeginOffset>3027</BeginOffset><EndOffset>3068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="o günden beri">
    <Conn/>
    <Arg1><Span><Text>Küçük kardeşin kapının arkasından kendisini taklit etmesi üzerine fikrini değiştirmiş. "Öksürüğüme kadar almıştı," diye anlatıyor</Text><BeginOffset>2939</BeginOffset><EndOffset>3068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızlar üç yıldır tek bir cumartesiyi bile aksatmamış</Text><BeginOffset>3070</BeginOffset><EndOffset>3122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kızlar üç yıldır tek bir cumartesiyi bile aksatmamış</Text><BeginOffset>3070</BeginOffset><EndOffset>3122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yandan eski oyunları kayda geçiriyor, bir yandan da kira zamları üzerine kendi oyunlarını yazıyorlar</Text><BeginOffset>3124</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous; Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir yandan</Text><BeginOffset>3124</BeginOffset><EndOffset>3134</EndOffset></Span><Span><Text>bir yandan da</Text><BeginOffset>3166</BeginOffset><EndOffset>3179</EndOffset></Span></Conn>
    <Arg1><Span><Text>eski oyunları kayda geçiriyor</Text><BeginOffset>3135</BeginOffset><EndOffset>3164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kira zamları üzerine kendi oyunlarını yazıyorlar</Text><BeginOffset>3180</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir yandan eski oyunları kayda geçiriyor, bir yandan da kira zamları üzerine kendi oyunlarını yazıyorlar</Text><BeginOffset>3124</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta bu yeni metni fazla sivri bulmakla beraber provalarına karışmıyor</Text><BeginOffset>3230</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>3270</BeginOffset><EndOffset>3277</EndOffset></Span></Conn>
    <Arg1><Span><Text>provalarına karışmıyor</Text><BeginOffset>3278</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu yeni metni fazla sivri bulmakla</Text><BeginOffset>3235</BeginOffset><EndOffset>3269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Usta bu yeni metni fazla sivri bulmakla beraber provalarına karışmıyor</Text><BeginOffset>3230</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kardeşlerin oyununda Hacivat bir emlakçı olarak karşımıza çıkıyor</Text><BeginOffset>3302</BeginOffset><EndOffset>3367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kardeşlerin oyununda Hacivat bir emlakçı olarak karşımıza çıkıyor</Text><BeginOffset>3302</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karagöz'e penceresiz bir kömürlüğü bahçe katı diye kiralamaya çalışıyor</Text><BeginOffset>3369</BeginOffset><EndOffset>3440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karagöz'e penceresiz bir kömürlüğü bahçe katı diye kiralamaya çalışıyor</Text><BeginOffset>3369</BeginOffset><EndOffset>3440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gösterim gelecek ay, yalnızca yetişkinlere açık bir akşam seansında yapılacak</Text><BeginOffset>3442</BeginOffset><EndOffset>3523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk gösterim gelecek ay, yalnızca yetişkinlere açık bir akşam seansında yapılacak</Text><BeginOffset>3442</BeginOffset><EndOffset>3523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temsil bitip ışıklar yandığında çocuklar perdenin arkasına hücum ediyor</Text><BeginOffset>3525</BeginOffset><EndOffset>3596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bitip</Text><BeginOffset>3532</BeginOffset><EndOffset>3537</EndOffset></Span></Conn>
    <Arg1><Span><Text>ışıklar yandığında</Text><BeginOffset>3538</BeginOffset><EndOffset>3556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temsil bitip</Text><BeginOffset>3525</BeginOffset><EndOffset>3537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yandığında</Text><BeginOffset>3546</BeginOffset><EndOffset>3556</EndOffset></Span></Conn>
    <Arg1><Span><Text>çocuklar perdenin arkasına hücum ediyor</Text><BeginOffset>3557</BeginOffset><EndOffset>3596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temsil bitip ışıklar yandığında</Text><BeginOffset>3525</BeginOffset><EndOffset>3556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Temsil bitip ışıklar yandığında çocuklar perdenin arkasına hücum ediyor</Text><BeginOffset>3525</BeginOffset><EndOffset>3596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az önce dev gibi görünen kahramanların bir karış boyunda olduğunu görmek çoğunu şaşırtıyor</Text><BeginOffset>3598</BeginOffset><EndOffset>3688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Az önce dev gibi görünen kahramanların bir karış boyunda olduğunu görmek çoğunu şaşırtıyor</Text><BeginOffset>3598</BeginOffset><EndOffset>3688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değnekleri kapan, kendi sesini kalınlaştırarak arkadaşına sataşmaya başlıyor</Text><BeginOffset>3690</BeginOffset><EndOffset>3766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kalınlaştırarak</Text><BeginOffset>3721</BeginOffset><EndOffset>3736</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkadaşına sataşmaya başlıyor</Text><BeginOffset>3737</BeginOffset><EndOffset>3766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi sesini kalınlaştırarak</Text><BeginOffset>3708</BeginOffset><EndOffset>3736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Değnekleri kapan, kendi sesini kalınlaştırarak arkadaşına sataşmaya başlıyor</Text><BeginOffset>3690</BeginOffset><EndOffset>3766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz yıllık tasvirlerin elden ele dolaşmasına içimiz gidiyor, fakat Usta oralı değil</Text><BeginOffset>3768</BeginOffset><EndOffset>3851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3829</BeginOffset><EndOffset>3834</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüz yıllık tasvirlerin elden ele dolaşmasına içimiz gidiyor</Text><BeginOffset>3768</BeginOffset><EndOffset>3827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta oralı değil</Text><BeginOffset>3835</BeginOffset><EndOffset>3851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yüz yıllık tasvirlerin elden ele dolaşmasına içimiz gidiyor, fakat Usta oralı değil</Text><BeginOffset>3768</BeginOffset><EndOffset>3851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona göre deri, sandıkta durdukça kuruyor</Text><BeginOffset>3853</BeginOffset><EndOffset>3893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>durdukça</Text><BeginOffset>3877</BeginOffset><EndOffset>3885</EndOffset></Span></Conn>
    <Arg1><Span><Text>kuruyor</Text><BeginOffset>3886</BeginOffset><EndOffset>3893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sandıkta durdukça</Text><BeginOffset>3868</BeginOffset><EndOffset>3885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ona göre deri, sandıkta durdukça kuruyor</Text><BeginOffset>3853</BeginOffset><EndOffset>3893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gösteriler ücretsiz, yalnız minderinizi kendiniz getirmeniz gerekiyor</Text><BeginOffset>3895</BeginOffset><EndOffset>3964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>3916</BeginOffset><EndOffset>3922</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gösteriler ücretsiz</Text><BeginOffset>3895</BeginOffset><EndOffset>3914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>minderinizi kendiniz getirmeniz gerekiyor</Text><BeginOffset>3923</BeginOffset><EndOffset>3964</EndOffset></Span></Arg2>
  </Relation>
</Document>
